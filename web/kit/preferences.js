/** What the browser remembers between visits. */

/**
 * @template Value
 * @param {string} name
 * @param {Value} usual
 * @returns {{get(): Value, set(value: Value): void}}
 */
export function preference(name, usual) {
  const key = `natterboard.${name}`;
  return {
    get: () => JSON.parse(localStorage.getItem(key) ?? "null") ?? usual,
    set: (value) => localStorage.setItem(key, JSON.stringify(value)),
  };
}

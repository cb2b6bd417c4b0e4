/** The player's own sound files, which stay in this browser, in IndexedDB. */

/** @typedef {{name: string, bytes: ArrayBuffer}} SoundFile */

const STORE = "sounds";

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result>} Once the transaction has committed.
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("natterboard.cc");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const soundFiles = {
  /** @type {(event: string) => Promise<SoundFile | undefined>} */
  get: (event) => transact("readonly", (store) => store.get(event)),
  /** @type {(event: string, file: SoundFile) => Promise<unknown>} */
  set: (event, file) => transact("readwrite", (store) => store.put(file, event)),
  /** @type {(event: string) => Promise<unknown>} */
  delete: (event) => transact("readwrite", (store) => store.delete(event)),
};

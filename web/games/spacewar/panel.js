/** Pages beside the map. On a narrow screen they lie over it, and can be put away. */

import { h } from "../../kit/dom.js";

/** @param {[title: string, page: HTMLElement][]} pages */
export function createPanel(pages) {
  let chosen = 0;
  const tabs = pages.map(([title], index) => h("button", { onclick: () => choose(index) }, title));
  const sheet = h("div", { class: "sw-sheet" }, ...pages.map(([, page]) => page));
  const isShown = (/** @type {number} */ index) => pages[index][1].offsetParent !== null;

  /** @param {number} index */
  function choose(index) {
    sheet.classList.toggle("open", index !== chosen || !sheet.classList.contains("open"));
    chosen = index;
    tabs[index].classList.remove("fresh");
    update();
  }
  function update() {
    pages.forEach(([, page], index) => {
      page.hidden = index !== chosen;
      tabs[index].ariaCurrent = String(index === chosen);
    });
  }
  update();

  return {
    elements: [sheet, h("div", { class: "sw-tabs" }, ...tabs)],
    /** @param {boolean} isOpen */
    setOpen: (isOpen) => sheet.classList.toggle("open", isOpen),
    /**
     * Marks a page as having something new, unless it is being read.
     * @param {HTMLElement} page
     */
    flag(page, isFresh = true) {
      const index = pages.findIndex(([, other]) => other === page);
      tabs[index].classList.toggle("fresh", isFresh && !isShown(index));
    },
  };
}

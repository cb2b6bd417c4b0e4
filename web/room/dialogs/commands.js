/** `!help`, with the room to say what each command does. */

import { openDialog } from "../../kit/dialog.js";
import { h } from "../../kit/dom.js";
import { words } from "./words.js";

export function showCommands() {
  const sections = Object.entries(words.commandGroups).flatMap(([heading, commands]) => {
    const rows = Object.entries(commands).map(([form, meaning]) =>
      h("div", {}, h("dt", {}, form), h("dd", {}, meaning)),
    );
    return [h("h3", {}, heading), h("dl", { class: "commands" }, ...rows)];
  });
  const dialog = openDialog(words.commands, h("p", {}, words.commandsHow), ...sections);
  dialog.classList.add("wide");
}

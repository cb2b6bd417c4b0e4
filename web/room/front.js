/** The server's front page, which shows no room but those that this browser knows. */

import { h } from "../kit/dom.js";
import { roomLinks } from "./identity.js";
import { words } from "./words.js";

const links = roomLinks();
if (links) document.querySelector(".door-card")?.append(h("h2", {}, words.yourRooms), links);

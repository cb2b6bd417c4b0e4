/** Solves one level and ends. Its code comes as the worker's name, which cannot arrive too early. */

import { Fault, library, orFault } from "../simulation.js";

const answer = orFault(() => library.solve(self.name));
postMessage(answer instanceof Fault ? answer.message : answer);
close();

import { constants, setPriority } from "node:os";
import type { Path } from "../../shared/core/offers.ts";
import { work, type Task } from "../bots/thinker.ts";
import { library } from "./library.ts";

// On Linux this lowers one thread's priority. Elsewhere it would lower the whole server's.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

export default (task: Task): Path | null => work(library, task);

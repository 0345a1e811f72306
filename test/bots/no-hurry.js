// Loaded into a server, so that no search is cut short or given up: what `hard` picks then depends on its input alone.
import { isMainThread } from "node:worker_threads";

if (isMainThread) AbortSignal.timeout = () => new AbortController().signal;
else Date.now = () => 0;

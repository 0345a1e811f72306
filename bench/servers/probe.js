// Preloaded into every server that is measured, so that all report their costs alike. It answers over the IPC channel.
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { constants, PerformanceObserver } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { writeHeapSnapshot } from "node:v8";

const sockets = new Set();
let bytesOfClosed = 0;
let fullCollections = 0;

new PerformanceObserver((list) => {
  for (const { detail } of list.getEntries())
    if (detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) fullCollections++;
}).observe({ type: "gc" });

subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.once("close", () => {
    sockets.delete(socket);
    bytesOfClosed += socket.bytesWritten;
  });
});

process.on("message", async ({ collect }) => {
  // Buffers are let go some time after the collection that finds them unused.
  for (let round = 0; collect && round < 3; round++) await setTimeout(20, globalThis.gc());
  if (collect && process.env.HEAPS) writeHeapSnapshot(`${process.env.HEAPS}/${Date.now()}.heapsnapshot`);
  const { user, system } = process.cpuUsage();
  const { heapUsed, external } = process.memoryUsage();
  let bytes = bytesOfClosed;
  for (const socket of sockets) bytes += socket.bytesWritten;
  process.send({
    cpuMicros: user + system,
    mainMicros: Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1000,
    busyMicros: 1000 * performance.eventLoopUtilization().active,
    bytes,
    fullCollections,
    heldBytes: heapUsed + external,
    peakRssBytes: 1024 * process.resourceUsage().maxRSS,
  });
});

// A benchmark that is cut short must not leave its server running.
process.on("disconnect", () => process.exit());

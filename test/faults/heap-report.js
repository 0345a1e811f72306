// Preloaded into a test's server, which then prints its heap after a full collection on SIGUSR2.
process.on("SIGUSR2", () => {
  for (let pass = 0; pass < 3; pass++) globalThis.gc();
  console.log(`heap ${process.memoryUsage().heapUsed}`);
});

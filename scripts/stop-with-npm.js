const LOOK_MS = 200;

/**
 * npm passes SIGTERM to the shell that runs a script, and Debian's shell ends without passing it on.
 * So a script that loses its parent sends itself the signal.
 * @returns {void}
 */
export function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, LOOK_MS).unref();
}

/** Lets the page draw and take input. A timer would be slowed to once a second in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

/** A frame that is out of view paints nothing until it is scrolled to. */
const LONGEST_WAIT_MILLISECONDS = 250;

export async function afterPaint(): Promise<void> {
  if (!document.hidden) {
    await new Promise((resume) => {
      requestAnimationFrame(resume);
      setTimeout(resume, LONGEST_WAIT_MILLISECONDS);
    });
  }
  await nextTask();
}

export const prefersReducedMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

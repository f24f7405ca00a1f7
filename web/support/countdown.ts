export interface Countdown {
  restart(): void;
  stop(): void;
}

/**
 * Calls `onEnd` after so many seconds in which the page was awake. It counts the ticks of a timer
 * and not the time, so a sleeping device or a throttled tab only makes it wait longer.
 */
export function countdown(seconds: number, onEnd: () => void, onTick?: () => void): Countdown {
  let ticks = 0;
  const stop = () => clearInterval(timer);
  const timer = setInterval(() => {
    if (++ticks < seconds) return onTick?.();
    stop();
    onEnd();
  }, 1000);
  return { restart: () => (ticks = 0), stop };
}

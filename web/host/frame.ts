const MESSAGE_VERSION = 1;

// A frame cannot know its host's origin. That is safe, since messages hold nothing that was typed.
const post = (message: object) => parent.postMessage(message, "*");

/** From inside a frame, tells the host how tall the content is and how the quiz is going. */
export function reportToHost(content: HTMLElement): void {
  if (parent === window) return;
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    post({ source: "posenc", version: MESSAGE_VERSION, type: "height", height });
    post({ subject: "lti.frameResize", height });
    post({ context: "h5p", action: "resize", scrollHeight: height });
  }).observe(content);
  for (const type of ["answer", "complete"]) {
    content.addEventListener(`posenc-${type}`, (event) =>
      post({ source: "posenc", version: MESSAGE_VERSION, type, ...(event as CustomEvent).detail }),
    );
  }
}

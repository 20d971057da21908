// Takes timing out of a page: its clock stands still, and its workers' replies and its observers' news
// wait until the test lets them through. A race can then be chosen by a seed, and run again.

/** Runs in the page, ahead of its scripts. */
function holdReplies() {
  const NativeIntersections = IntersectionObserver;
  const nextTask = () => scheduler.postTask(() => {});
  /** One for each request, in the order that they were sent. */
  let replies = [];

  window.Worker = class extends Worker {
    #owed = [];

    constructor(url) {
      // A worker indexes for a slice of time, which this makes a fixed number of steps.
      const script = `let now = 0; performance.now = () => now++; importScripts(${JSON.stringify(url)})`;
      super(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        this.#owed.shift()(new MessageEvent("message", { data: event.data }));
      });
    }

    postMessage(request) {
      super.postMessage(request);
      replies.push({ worker: this, arrival: new Promise((resolve) => this.#owed.push(resolve)) });
    }

    terminate() {
      super.terminate();
      replies = replies.filter(({ worker }) => worker !== this);
    }
  };

  /** Frames come when they will, so an observer reports only what has changed between two `settle`s. */
  const observers = new Set();
  const held = (Observer, stateOf) =>
    class extends Observer {
      #latest = new Map();
      #told = new Map();
      #listener;

      constructor(listener, options) {
        super((entries) => {
          for (const entry of entries) this.#latest.set(entry.target, entry);
        }, options);
        this.#listener = listener;
      }

      observe(target) {
        super.observe(target);
        observers.add(this);
      }

      disconnect() {
        super.disconnect();
        observers.delete(this);
        this.#latest.clear();
        this.#told.clear();
      }

      report() {
        const news = [...this.#latest.values()].filter(
          (entry) => stateOf(entry) !== this.#told.get(entry.target),
        );
        for (const entry of news) this.#told.set(entry.target, stateOf(entry));
        if (news.length) this.#listener(news);
      }
    };
  window.ResizeObserver = held(
    ResizeObserver,
    ({ contentRect }) => `${contentRect.width} ${contentRect.height}`,
  );
  window.IntersectionObserver = held(IntersectionObserver, ({ isIntersecting }) => isIntersecting);

  /** A new observer of intersections is told last, once a frame has been laid out. */
  async function settle() {
    await new Promise((resolve) => {
      const last = new NativeIntersections(() => resolve(last.disconnect()));
      last.observe(document.documentElement);
    });
    await nextTask();
    for (const observer of [...observers]) observer.report();
    await nextTask();
  }

  async function deliverOne() {
    const reply = replies.shift();
    reply?.worker.dispatchEvent(await reply.arrival);
    await nextTask();
  }

  window.lockstep = {
    /** Lets up to `count` replies through, and then the browser's own events, which come with a frame. */
    async deliver(count) {
      for (let left = count; left > 0 && replies.length; left--) await deliverOne();
      await settle();
    },
    /** Lets through just the replies that `promise` waits for. */
    async until(promise) {
      let settled = false;
      const waiting = promise.finally(() => {
        settled = true;
      });
      await nextTask();
      while (!settled) await deliverOne();
      return waiting;
    },
  };

  let draws = 0;
  Math.random = () => (++draws * 0.618034) % 1;
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
}

/** Opens `url`, and gives the means to move the page on. */
export async function openInLockstep(page, url) {
  await page.context().addInitScript(holdReplies);
  await page.clock.pauseAt("2100-01-01");
  await page.goto(url);
  // Smooth scrolling takes real time, and a figure out of sight stops its work.
  await page.addStyleTag({ content: "html { overflow: hidden; scroll-behavior: auto }" });
  const deliver = (count) => page.evaluate((count) => window.lockstep.deliver(count), count);
  const ready = () => page.locator("retrace-figure").evaluate(({ ready }) => window.lockstep.until(ready));
  await ready();
  await deliver(0);
  await deliver(Infinity);
  return {
    ready,
    async advance({ replies, milliseconds }) {
      // What the action has set going, such as a scroll event, comes first.
      await deliver(0);
      if (milliseconds) await page.clock.runFor(milliseconds);
      await deliver(replies);
    },
  };
}

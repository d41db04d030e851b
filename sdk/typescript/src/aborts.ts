// Listening to an app's AbortSignal, which any number of calls may share.

interface Listener {
  callbacks: Set<() => void>;
  callAll: () => void;
}

// Node warns of a leak at a signal's eleventh listener, so the calls share one.
const LISTENERS = new WeakMap<AbortSignal, Listener>();

/** Calls `callback` when the signal aborts. Gives the function that cancels this. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const listener = LISTENERS.get(signal) ?? newListener();
  LISTENERS.set(signal, listener);
  listener.callbacks.add(callback);
  if (listener.callbacks.size === 1) signal.addEventListener("abort", listener.callAll);
  return () => {
    listener.callbacks.delete(callback);
    // Node keeps some signals in memory for as long as they have a listener.
    if (listener.callbacks.size === 0) signal.removeEventListener("abort", listener.callAll);
  };
}

function newListener(): Listener {
  const callbacks = new Set<() => void>();
  return { callbacks, callAll: () => callbacks.forEach((callback) => callback()) };
}

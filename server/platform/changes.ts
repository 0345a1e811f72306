/** A topic with this prefix is of no use to other processes, and is not passed on to them. */
export const LOCAL = "local:";

type Listener = () => void;

/** Hears every topic with a prefix, and is given the rest of it. Null means that some may have been missed. */
type PrefixListener = (rest: string | null) => void;

/**
 * Says that something has changed. A topic is a name such as "tournament ID", and carries no data: whoever hears it
 * reads the store. A topic may be heard although nothing changed, but no change goes unheard.
 */
export class Changes {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly prefixListeners: [prefix: string, listener: PrefixListener][] = [];
  private relay: (topics: string[]) => void = () => undefined;

  /** Has what is published here also reach other processes. */
  relayBy(relay: (topics: string[]) => void): void {
    this.relay = relay;
  }

  publish(topics: string[]): void {
    this.hear(topics);
    const shared = topics.filter((topic) => !topic.startsWith(LOCAL));
    if (shared.length > 0) this.relay(shared);
  }

  /** Tells this process's listeners alone. */
  hear(topics: string[]): void {
    for (const topic of topics) {
      for (const [prefix, listener] of this.prefixListeners)
        if (topic.startsWith(prefix)) listener(topic.slice(prefix.length));
      for (const listener of [...(this.listeners.get(topic) ?? [])]) listener();
    }
  }

  /** For when topics may have been lost on their way here. */
  doubtEverything(): void {
    for (const [, listener] of this.prefixListeners) listener(null);
    for (const listener of new Set([...this.listeners.values()].flatMap((set) => [...set]))) listener();
  }

  /** Returns how to stop watching. */
  watch(topics: string[], listener: Listener): () => void {
    for (const topic of topics) this.listeners.set(topic, (this.listeners.get(topic) ?? new Set()).add(listener));
    return () => {
      for (const topic of topics) {
        const set = this.listeners.get(topic);
        if (set?.delete(listener) && set.size === 0) this.listeners.delete(topic);
      }
    };
  }

  watchPrefix(prefix: string, listener: PrefixListener): void {
    this.prefixListeners.push([prefix, listener]);
  }
}

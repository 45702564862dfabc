import { onLocalChange, readLocal, writeLocal } from './local';

/** Reactive state in localStorage, which survives a restart and follows other windows. Put a version in `key`. */
export class StoredState<T extends object> {
  current: T;
  /** What storage held when this window last read or wrote it. */
  private known: string | undefined;

  constructor(
    private readonly key: string,
    readonly defaults: T
  ) {
    this.current = $state.raw(this.read());
    onLocalChange(key, () => this.reload());
  }

  /** Whether the change was stored. It applies to this window either way. */
  update(changes: Partial<T> | ((current: T) => Partial<T>)): boolean {
    const latest = this.latest();
    this.current = { ...latest, ...(typeof changes === 'function' ? changes(latest) : changes) };
    return this.write(this.current);
  }

  /** Whether the change was stored. If it was not, nothing changes. */
  updateIfStored(changes: Partial<T>): boolean {
    const changed = { ...this.latest(), ...changes };
    const isStored = this.write(changed);
    if (isStored) this.current = changed;
    return isStored;
  }

  reload(): void {
    this.current = this.read();
  }

  /** A window that was frozen has missed other windows' changes, and must not write over them. */
  private latest(): T {
    const stored = readLocal(this.key);
    return JSON.stringify(stored) === this.known ? this.current : this.read();
  }

  private read(): T {
    const stored = readLocal(this.key) as Partial<T> | undefined;
    this.known = JSON.stringify(stored);
    return { ...this.defaults, ...stored };
  }

  private write(value: T): boolean {
    const isStored = writeLocal(this.key, value);
    if (isStored) this.known = JSON.stringify(value);
    return isStored;
  }
}

import { onLocalChange, readLocal, writeLocal } from './local';

/** Reactive state in localStorage, which survives a restart and follows other windows. Put a version in `key`. */
export class StoredState<T extends object> {
  current: T;

  constructor(
    private readonly key: string,
    readonly defaults: T
  ) {
    this.current = $state.raw(this.read());
    onLocalChange(key, () => this.reload());
  }

  /** Whether the change was stored. It applies to this window either way. */
  update(changes: Partial<T>): boolean {
    this.current = { ...this.current, ...changes };
    return writeLocal(this.key, this.current);
  }

  /** Whether the change was stored. If it was not, nothing changes. */
  updateIfStored(changes: Partial<T>): boolean {
    const changed = { ...this.current, ...changes };
    const isStored = writeLocal(this.key, changed);
    if (isStored) this.current = changed;
    return isStored;
  }

  reload(): void {
    this.current = this.read();
  }

  private read(): T {
    return { ...this.defaults, ...(readLocal(this.key) as Partial<T> | undefined) };
  }
}

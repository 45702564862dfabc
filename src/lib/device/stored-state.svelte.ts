import { onLocalChange, readLocal, writeLocal } from './local';

/** Reactive settings that survive a restart and follow other windows. Put a version in `key`. */
export class StoredState<T extends object> {
  current: T;

  constructor(
    private readonly key: string,
    readonly defaults: T
  ) {
    this.current = $state.raw(this.read());
    onLocalChange(key, () => (this.current = this.read()));
  }

  /** Whether the change was stored. It applies to this window either way. */
  update(changes: Partial<T>): boolean {
    this.current = { ...this.current, ...changes };
    return writeLocal(this.key, this.current);
  }

  private read(): T {
    return { ...this.defaults, ...(readLocal(this.key) as Partial<T> | undefined) };
  }
}

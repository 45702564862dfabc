import type { StageExtension } from '$lib/thrifty/stage/extension';
import type { StageSource } from '$lib/thrifty/stage/protocol';

export function matchExtension(source: StageSource, isSplit: boolean): StageExtension {
  void [source, isSplit];
  return { react: () => undefined };
}

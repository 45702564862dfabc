export type ReplayFault = 'foreign' | 'oversized' | 'cut' | 'edited' | 'newer' | 'impossible';

/** A refused replay. The message names the cause, in words fit to show to a player. */
export class ReplayError extends Error {
  constructor(
    readonly fault: ReplayFault,
    message: string
  ) {
    super(message);
  }
}

export function impossible(reason: string): ReplayError {
  return new ReplayError('impossible', `This replay is not a real game: ${reason}.`);
}

export function newer(feature: string): ReplayError {
  return new ReplayError(
    'newer',
    `This replay comes from a newer version of Thrifty (${feature}). Update the app to open it.`
  );
}

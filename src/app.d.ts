declare global {
  namespace App {
    interface PageState {
      /** This history step was added so that Back can pause a game. */
      isInGame?: boolean;
      isOnBoard?: boolean;
      /** The admin was opened from the big display, and goes back there. */
      isFromDisplay?: boolean;
      /** Whose run is being watched, when it was opened from a board. */
      playerName?: string;
      isOwnRun?: boolean;
    }
  }
}

export {};

declare global {
  namespace App {
    interface PageState {
      /** This history step was added so that Back can pause a game. */
      isInGame?: boolean;
      isOnBoard?: boolean;
      /** This history step was added so that Back can close a dialog. */
      isInDialog?: boolean;
      /** Whose run is being watched, when it was opened from a board. */
      playerName?: string;
      isOwnRun?: boolean;
    }
  }
}

export {};

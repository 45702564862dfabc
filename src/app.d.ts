declare global {
  /** The build adds the uses of these two. See config/text/plugin.ts. */
  var neededText: string[] | undefined;
  var withText: <Module>(module: Module) => Promise<Module>;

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

import { newId } from '$lib/device/identity';
import { storageName } from '$lib/device/storage-name';
import { venue } from '$lib/event/venue.svelte';
import { podiumOf, type Match } from '$lib/riskbag/rules/match';
import type { MatchView } from '$lib/riskbag/rules/view';
import {
  changeRecords,
  NO_RECORDS,
  oldRecords,
  type PlayerData,
  type Records,
  type SavedMatch
} from './database';

const MATCHES_KEPT = 50;
/** The longest that the first screen waits for the database. */
const PATIENCE_MS = 2000;

type Change = (records: Records) => Records;

/** A booth keeps no visitor's name. */
function withResult(player: PlayerData, id: string, match: Match | MatchView): PlayerData {
  if (!venue.policy.remembersPlayer || player.history.some((past) => past.id === id)) return player;
  const podium = podiumOf(match).map((group) =>
    group.map((seat) => ({ name: match.seats[seat].name, bot: match.seats[seat].bot }))
  );
  const result = { id, endedAt: Date.now(), rounds: match.round, podium };
  return { ...player, history: [result, ...player.history].slice(0, MATCHES_KEPT) };
}

/** Risk Bag's records as this tab shows them. A change shows at once, and is stored afterwards. */
export class RiskBagStore {
  isOpen = $state(false);
  /** Storage is full or refused, so closing the app would lose the match. */
  isUnsaved = $state(false);
  /** Counts the times that the match was replaced by another tab's. */
  takeovers = $state(0);
  private records = $state.raw(NO_RECORDS);
  /** Each is made again on the stored records, which another tab may have changed. */
  private unstored: Change[] = [];
  private storing = Promise.resolve();
  private otherTabs: BroadcastChannel | undefined;

  get player(): PlayerData {
    return this.records.player;
  }

  get saved(): SavedMatch | null {
    return this.records.saved;
  }

  /** Reads the records, and follows other tabs from then on. */
  async open(): Promise<void> {
    if (!this.otherTabs) {
      this.otherTabs = new BroadcastChannel(storageName('thrifty-riskbag'));
      this.otherTabs.onmessage = () => void this.sync();
      this.records = oldRecords();
    }
    await Promise.race([this.sync(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    this.isOpen = true;
  }

  updatePlayer(changes: Partial<PlayerData>): Promise<void> {
    return this.change((records) => ({ ...records, player: { ...records.player, ...changes } }));
  }

  addToHistory(id: string, match: MatchView): Promise<void> {
    return this.change((records) => ({
      ...records,
      player: withResult(records.player, id, match)
    }));
  }

  /** Null forgets the match. If another tab has played on meanwhile, its match stands. */
  saveMatch(saved: SavedMatch | null): Promise<void> {
    const basedOn = this.records.revision;
    const revision = newId();
    return this.change((records) => {
      if (records.revision !== basedOn) return records;
      const isOver = saved?.match.phase === 'over';
      const player = isOver ? withResult(records.player, saved.id, saved.match) : records.player;
      return { player, saved, revision };
    });
  }

  private change(change: Change): Promise<void> {
    this.records = change(this.records);
    this.unstored.push(change);
    return this.sync();
  }

  private sync(): Promise<void> {
    this.storing = this.storing.then(() => this.storeChanges());
    return this.storing;
  }

  private async storeChanges(): Promise<void> {
    const withUnstored: Change = (stored) =>
      this.unstored.reduce((records, change) => change(records), stored);
    let count = 0;
    const stored = await changeRecords((records) => {
      count = this.unstored.length;
      return withUnstored(records);
    }).catch(() => null);
    this.isUnsaved = !stored && this.unstored.length > 0;
    if (!stored) return;

    this.unstored.splice(0, count);
    if (count > 0) this.otherTabs?.postMessage(null);
    const records = withUnstored(stored);
    if (records.revision !== this.records.revision) this.takeovers++;
    this.records = records;
  }
}

export const store = new RiskBagStore();

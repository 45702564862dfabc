import { fail } from '$lib/core/errors/error';
import { botMatch, SIMULATED_BOTS, type SimulatedBot } from '$lib/riskbag/players/simulation';
import { summarise } from '$lib/riskbag/players/summary';
import { podiumOf } from '$lib/riskbag/rules/match';
import type { Ruleset } from '$lib/riskbag/rules/ruleset';
import { print } from './output';
import { RiskBagBalance } from './riskbag-balance';
import { markdownTable, percent } from './table';

export interface RiskBagRequest {
  games: number;
  seed: number;
  players?: number;
  bot?: string;
  rival?: string;
  json?: boolean;
}

const DEFAULT_PLAYERS = 4;

function botNamed(name: string): SimulatedBot {
  const bot = SIMULATED_BOTS.find((known) => known === name);
  return bot ?? fail('match.unknownBot', { name, choices: SIMULATED_BOTS.join(', ') });
}

export async function simulateRiskBag(rules: Ruleset, request: RiskBagRequest): Promise<void> {
  const { games, players = DEFAULT_PLAYERS, bot = 'steady', rival = bot } = request;
  const bots = Array.from({ length: players }, (_, at) => botNamed(at === 0 ? bot : rival));
  const lengths: number[] = [];
  // What version 1 prints is frozen with its rules, so it has no figures about turns.
  const isDetailed = rules.keepsTallies;
  const balance = new RiskBagBalance();
  const wins = new Map<string, number>();
  for (let played = 0; played < games; played++) {
    const seed = (request.seed + played) >>> 0;
    const summary = summarise(botMatch(rules, bots, seed));
    const { last: match, turns } = summary;
    balance.add(summary);
    const podium = podiumOf(match);
    const [winners] = podium;
    const names = match.seats.map(({ name }) => name);
    if (request.json)
      await print(
        JSON.stringify({
          game: 'riskbag',
          seed,
          players,
          rounds: match.round,
          winners,
          podium,
          bots: names,
          ...(isDetailed && { turns })
        })
      );
    lengths.push(match.round);
    for (const key of winners.flatMap((seat) => [`Seat ${seat}`, names[seat]]))
      wins.set(key, (wins.get(key) ?? 0) + 1 / winners.length);
  }
  if (request.json) return;

  lengths.sort((a, b) => a - b);
  const row = (key: string, seats: number): string[] => {
    const share = (wins.get(key) ?? 0) / games;
    return [key, percent(share), ((share * players) / seats).toFixed(2)];
  };
  const rows = bots.map((_, seat) => row(`Seat ${seat}`, 1));
  if (rival !== bot) rows.push(row(bot, 1), row(rival, players - 1));
  const within15 = percent(lengths.filter((rounds) => rounds <= 15).length / games);
  await print(`${games} simulated matches of Risk Bag for ${players}, from seed ${request.seed}`);
  await print(
    `Rounds: median ${lengths[games >> 1]}, longest ${lengths[games - 1]}, ${within15} within 15\n`
  );
  await print(markdownTable(['Winner', 'Wins', 'Times its fair share'], rows));
  if (isDetailed) await print(`\n${balance.tables()}`);
}

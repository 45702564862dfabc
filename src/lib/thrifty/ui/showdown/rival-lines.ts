import type { RivalMood } from '$lib/thrifty/art/rivals';
import type { Character } from '$lib/thrifty/rules/constants';
import type { MatchRound } from '$lib/thrifty/rules/showdown/result';
import { READER_EDGE } from '$lib/thrifty/rules/versions/v2/house';
import type { Status } from '$lib/thrifty/stage/status';

type Occasion =
  'hello' | 'richer' | 'notRicher' | 'final' | 'won' | 'lost' | 'outThrifted' | 'bust';

interface Personality {
  /** A hint at the habit, which the lines then bear out. */
  habit: string;
  /** The round's number picks from each list. */
  lines: Record<Occasion, string[]>;
}

export const personalities = (): Record<Character, Personality> => ({
  spender: {
    habit: 'The big spender. Money burns a hole in his pocket.',
    lines: {
      hello: ['Money is for spending, pal.'],
      richer: ['Leftovers? By accident, I swear.'],
      notRicher: ['Payday! It won’t last.', 'I’ll take one of everything.'],
      final: ['Same as ever: all of it!'],
      won: ['Worth every coin!', 'Put it on my tab.'],
      lost: ['But mine was so shiny…', 'I want a refund.'],
      outThrifted: ['You paid LESS for that?'],
      bust: ['Card declined? Me?']
    }
  },
  saver: {
    habit: 'The saver. She is waiting for something.',
    lines: {
      hello: ['You go ahead. I can wait.'],
      richer: ['I’m not touching my stash. Yet.', 'Winter is a long way off.'],
      notRicher: ['A little for now, a lot for later.', 'Oh, a fellow saver.'],
      final: ['Time to dig it all up!'],
      won: ['Slow and steady.', 'Waste not, want not.'],
      lost: ['Have that one. I’m patient.', 'There is always next time.'],
      outThrifted: ['Thriftier than ME?'],
      bust: ['Oh, nuts.']
    }
  },
  reader: {
    habit: 'The reader. He never takes his eyes off your bank.',
    lines: {
      hello: ['I can see your bank, you know.'],
      richer: ['I have more. I shall use it.', 'Your bank looks a little thin.'],
      notRicher: ['No edge. I shall hold back.', 'Not yet, I think.'],
      final: ['Nothing left to save for.'],
      won: ['Just as I calculated.', 'A simple sum.'],
      lost: ['Noted. With interest.', 'Who could have known? Who?'],
      outThrifted: ['That is not in my tables!'],
      bust: ['I forgot to carry the one.']
    }
  }
});

const MOODS: Partial<Record<Occasion, RivalMood>> = {
  richer: 'pleased',
  won: 'pleased',
  lost: 'upset',
  outThrifted: 'upset',
  bust: 'upset'
};

function occasionIn({ phase, round, isLastRound, match, results }: Status): Occasion | null {
  const [own, rival] = match?.sides ?? [];
  if (phase === 'brief') {
    if (round === 1 || isLastRound) return round === 1 ? 'hello' : 'final';
    return rival.bank - own.bank >= READER_EDGE ? 'richer' : 'notRicher';
  }
  if (phase === 'play') return null;
  const { winner, isThrifty } = results.at(-1) as MatchRound;
  if (rival.outcome === 'bust') return 'bust';
  if (winner === null) return null;
  return winner === 1 ? 'won' : isThrifty ? 'outThrifted' : 'lost';
}

/** A rival is silent while drops fall, so that no bubble covers the field. */
export function remarkOf(character: Character, status: Status): { text: string; mood: RivalMood } {
  const occasion = occasionIn(status);
  if (!occasion)
    return { text: '', mood: status.match?.sides[1].outcome === 'bust' ? 'upset' : 'calm' };
  const lines = personalities()[character].lines[occasion];
  return { text: lines[status.round % lines.length], mood: MOODS[occasion] ?? 'calm' };
}

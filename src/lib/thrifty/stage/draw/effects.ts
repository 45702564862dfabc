import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import type { Burst, Spray } from '$lib/thrifty/art/outfit';
import { DANGER, POWER_UP_COLOURS } from '$lib/thrifty/art/power-ups';
import { isHelpful } from '$lib/thrifty/rules/constants';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import type { ItemDrop, PowerUpDrop, Round, SponsorDrop } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { Look } from '$lib/thrifty/stage/protocol';
import { powerUpText, rewardText } from '$lib/thrifty/power-up-text';
import { comboText, outcomeText } from '$lib/thrifty/text';
import { lightOf } from './backdrop';
import { Captions } from './captions';
import { Particles } from './particles';
import { CATCH_Y, HEIGHT, toPixels, WIDTH } from './pen';

const GOLD = '#ffd23c';
const IMPACT_Y = CATCH_Y - 14;

/** What the field does in answer to each cue. None of it touches the rules. */
export class Effects {
  readonly particles = new Particles();
  readonly captions = new Captions();
  /** Each of these runs down from 1 to 0. */
  shake = 0;
  flash = 0;
  bounce = 0;

  constructor(
    private readonly look: () => Look,
    /** The goal, a tip and the controls. */
    private readonly intro: () => string[]
  ) {}

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.captions.advance(seconds);
    this.shake = Math.max(0, this.shake - seconds * 2);
    this.flash = Math.max(0, this.flash - seconds * 1.4);
    this.bounce = Math.max(0, this.bounce - seconds * 3.5);
  }

  clear(): void {
    this.captions.clear();
    this.particles.count = this.flash = this.shake = 0;
  }

  burst(burst: Burst): void {
    if (!this.look().reducedMotion) this.particles.burst(burst);
  }

  react(cue: Cue, game: Game): void {
    if (cue.type === 'roundStarted') this.introduce(game, cue.index);
    else if (cue.type === 'bought') this.buy(cue.drop, cue.doubled, game.round);
    else if (cue.type === 'poweredUp') this.powerUp(cue.drop, game.round);
    else if (cue.type === 'rewarded') this.reward(cue.drop, game.round);
    else if (cue.type === 'overspent') this.bust(cue.drop, game.round);
    else if (cue.type === 'roundEnded') this.conclude(cue.result, game.round);
  }

  private introduce({ setup, round }: Game, index: number): void {
    const { captions } = this;
    const number = roundNumber(setup, index);
    this.clear();
    const colour = lightOf(this.look(), number);
    const seconds = 1.45;
    captions.add({ text: `ROUND ${number}`, y: 168, size: 26, colour, motion: 'fly', seconds });
    captions.add({
      text: round.spec.name.toUpperCase(),
      y: 230,
      size: 62,
      colour: WHITE,
      motion: 'stamp',
      seconds
    });
    const budget = `Budget ${formatNumber(round.spec.budget)}`;
    captions.add({
      text: budget,
      y: 290,
      size: 36,
      colour: GOLD,
      motion: 'stamp',
      seconds: 1.3,
      delay: 0.15
    });
    if (number > 1) return;

    const intro = { motion: 'stamp', seconds: 4.4, delay: 0.3, colour: WHITE } as const;
    const [goal, tip, controls] = this.intro();
    captions.add({ ...intro, text: goal, y: 462, size: 28 });
    captions.add({ ...intro, text: tip, y: 498, size: 24, colour: GOLD });
    captions.add({ ...intro, text: controls, y: 552, size: 22, colour });
  }

  private buy({ x: units, price, category }: ItemDrop, doubled: boolean, round: Round): void {
    const at = { x: toPixels(round.rules.hold ? round.catcherX : units), y: IMPACT_Y };
    const colour = this.look().gear[category];
    this.bounce = 1;
    if (round.remaining * 20 <= round.spec.budget && !round.outcome) this.shake = 0.5;
    this.burst({ ...at, kind: 'ring', colours: [colour] });
    const bursts: Spray[] = this.look().outfit.catchEffect?.bursts ?? [
      { kind: 'spark', count: 26, colours: [colour, WHITE], speed: 520 },
      { kind: 'coin', count: 3 + Math.floor(price / 150), speed: 620, spread: 0.7 }
    ];
    for (const burst of bursts) this.burst({ ...burst, ...at });
    const rising = { x: at.x, motion: 'rise', seconds: 0.95 } as const;
    const text = price ? formatNumber(-price) : 'FREE!';
    this.captions.add({ ...rising, text, y: at.y - 24, size: 38, colour: WHITE });
    const note = doubled ? 'DOUBLE VALUE' : this.look().itemNames[category];
    if (note) this.captions.add({ ...rising, text: note, y: at.y - 62, size: 22, colour: GOLD });
  }

  private powerUp({ x, powerUp }: PowerUpDrop, round: Round): void {
    const colour = isHelpful(powerUp) ? POWER_UP_COLOURS[powerUp] : DANGER;
    this.announce(x, colour, powerUpText(round.rules)[powerUp]);
  }

  private reward(drop: SponsorDrop, round: Round): void {
    this.announce(drop.x, GOLD, {
      ...rewardText(round.rules, drop),
      name: this.look().sponsor?.name || 'Gift'
    });
  }

  private announce(
    units: number,
    colour: string,
    { name, help }: Record<'name' | 'help', string>
  ): void {
    const at = { x: toPixels(units), y: IMPACT_Y };
    const good = colour !== DANGER;
    this.bounce = 1;
    if (!good) this.shake = 0.45;
    this.burst({ ...at, kind: 'ring', count: 2, colours: [colour, WHITE] });
    this.burst({
      ...at,
      kind: good ? 'sparkle' : 'spark',
      count: 24,
      colours: [colour],
      speed: 420
    });
    const rising = { x: at.x, motion: 'rise', seconds: 1.25 } as const;
    this.captions.add({ ...rising, text: name.toUpperCase(), y: at.y - 50, size: 28, colour });
    this.captions.add({ ...rising, text: help, y: at.y - 22, size: 19, colour: WHITE });
  }

  private bust({ x, price }: ItemDrop, { remaining }: Round): void {
    this.shake = this.flash = 1;
    this.burst({
      kind: 'spark',
      x: toPixels(x),
      y: IMPACT_Y,
      count: 70,
      colours: [DANGER, GOLD],
      speed: 900
    });
    this.burst({ kind: 'ring', x: toPixels(x), y: IMPACT_Y, count: 2, colours: [DANGER, WHITE] });
    const text = `It cost ${formatNumber(price)}. You had ${formatNumber(remaining)}.`;
    this.captions.add({ text, y: 340, size: 28, colour: WHITE, motion: 'stamp', seconds: 1.4 });
  }

  private conclude(result: RoundResult, round: Round): void {
    const { outcome, combos } = result;
    const cleared = outcome === 'cleared';
    this.captions.add({
      text: outcomeText(result).toUpperCase(),
      y: cleared ? 200 : 262,
      size: outcome === 'bust' ? 112 : 64,
      colour: { cleared: WHITE, bust: DANGER, timeout: GOLD }[outcome],
      motion: 'stamp',
      seconds: 1.45
    });
    combos.forEach((combo, at) => {
      const { name, factor } = comboText(round.rules, combo);
      const text = `${name.toUpperCase()} ${factor}`;
      const delay = 0.1 + at * 0.12;
      this.captions.add({
        text,
        y: 284 + at * 56,
        size: 30,
        colour: GOLD,
        motion: 'fly',
        seconds: 1.45 - delay,
        delay
      });
    });
    if (!cleared) return;
    const { victory } = this.look().outfit;
    if (victory) return victory.bursts.forEach((burst) => this.burst(burst));
    const colours = [WHITE, this.look().glow, ...Object.values(this.look().gear)];
    for (const side of [-1, 1]) {
      const x = (WIDTH / 2) * (1 + side);
      this.burst({
        kind: 'confetti',
        x,
        y: HEIGHT - 60,
        count: 90,
        colours,
        speed: 1650,
        aim: -side * 0.36,
        spread: 0.32
      });
    }
  }
}

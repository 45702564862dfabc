import { ACTIONS, type ActionInput, type Input } from '$lib/thrifty/rules/actions';
import { clampCatcher, moveToward } from '$lib/thrifty/rules/field';
import type { Move, Round } from '$lib/thrifty/rules/round';

/** Turns keys, pads and fingers into the one move a tick that the rules take from every device. */
export class Steering {
  /** Where a drag has sent the catcher, in units. It finishes the trip after the finger lifts. */
  target: number | null = null;
  /** An action for the next tick. */
  intent: Omit<ActionInput, 'move'> | undefined;
  /** The round that it steers in. */
  round: Round | undefined;
  private held: Move = 0;
  private tapped: Move = 0;

  hold(move: Move): void {
    // Falling back to a key that was already down is no tap.
    if (move && !this.held) this.tapped = move;
    this.held = move;
    this.target = null;
  }

  /** `by` is a share of the field's width. */
  drag(by: number, isNewGrip = false): void {
    if (!this.round) return;
    const { rules, catcherX } = this.round;
    const units = by * rules.field.width;
    const from = this.target ?? catcherX;
    // A second swipe adds to the first, but one in the other direction turns the catcher at once.
    const turnsBack = isNewGrip && (from - catcherX) * units < 0;
    this.target = clampCatcher(rules, (turnsBack ? catcherX : from) + units);
  }

  /** Forgets taps and drags made between rounds. A key that is still down goes on counting. */
  forgetTaps(): void {
    this.tapped = 0;
    this.target = null;
  }

  nextInput(round: Round): Input {
    const { intent } = this;
    this.round = round;
    this.intent = undefined;
    // A drag must not pull the catcher back from where an ability has put it.
    if (round.dash || (intent?.kind === ACTIONS.ability && round.agent === 'omen'))
      this.target = null;
    const move = this.nextMove(round);
    return intent ? { ...intent, move } : move;
  }

  private nextMove(round: Round): Move {
    const pressed = this.held || this.tapped;
    this.tapped = 0;
    if (pressed || this.target === null) return pressed;
    return moveToward(round, round.catcherX, this.target);
  }
}

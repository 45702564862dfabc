export interface Question {
  text: string;
  /** Each answer with what the player is told on choosing it. */
  answers: [answer: string, reply: string][];
  right: number;
}

export type LessonId =
  'compound' | 'first' | 'emergency' | 'etf' | 'bausparer' | 'inflation' | 'debt';

/** The question that ends each lesson. */
export const questions = (): Record<LessonId, Question> => ({
  compound: {
    text: 'Why does starting early help so much?',
    answers: [
      ['Young people get higher rates', 'The rate is the same at any age. Time is what differs.'],
      [
        'Interest earns interest for longer',
        'Each year’s interest joins the money that earns more.'
      ],
      ['Early savings are free of tax', 'Tax takes its share at any age.']
    ],
    right: 1
  },
  first: {
    text: 'When do you save if you pay yourself first?',
    answers: [
      ['On payday', 'What has left the account cannot be spent by accident.'],
      ['At the end of the month', 'By then, often nothing is left.'],
      ['After the next raise', 'Even a small amount today starts the habit.']
    ],
    right: 0
  },
  emergency: {
    text: 'Where does an emergency fund belong?',
    answers: [
      ['In shares', 'They may be down on the day that you need the money.'],
      ['In a contract for five years', 'An emergency will not wait five years.'],
      ['In an account open any day', 'It has to be there, in full, without warning.']
    ],
    right: 2
  },
  etf: {
    text: 'What does a world ETF protect you from?',
    answers: [
      ['A fall of the whole market', 'When whole markets fall, it falls with them.'],
      ['One company failing', 'One failure among a thousand companies barely shows.'],
      ['Any loss in ten years', 'Nobody can promise that.']
    ],
    right: 1
  },
  bausparer: {
    text: 'What does a Bausparer’s fee buy you?',
    answers: [
      ['High interest on savings', 'Its interest is low.'],
      ['A loan on a date that you pick', 'The provider says when it is your turn.'],
      ['A home loan at a fixed rate', 'That is of use only if you take the loan.']
    ],
    right: 2
  },
  inflation: {
    text: 'You get 1% interest, and prices rise by 3%. What can your savings buy a year later?',
    answers: [
      ['About 2% less', 'What counts is interest minus inflation.'],
      ['About 1% more', 'You have 1% more money, but it buys less.'],
      ['About 4% more', 'Inflation is taken off, not added.']
    ],
    right: 0
  },
  debt: {
    text: 'You have paid every minimum. Which debt is the best to pay off next?',
    answers: [
      ['The oldest', 'Its age does not change what it costs.'],
      ['The one with the highest rate', 'Money paid there spares the most interest.'],
      ['The largest', 'Size is not what makes a debt dear.']
    ],
    right: 1
  }
});

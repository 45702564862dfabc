import type { FoeShape } from '$lib/quest/art/foes';
import type { QuestIconName } from '$lib/quest/art/icons';
import type { EventId } from '$lib/quest/rules/life/assumptions';

interface EventText {
  title: string;
  story: string;
  foe: [name: string, shape: FoeShape, tint: string];
  icon: QuestIconName;
  zone: number;
}

export const eventText = (): Record<EventId, EventText> => ({
  laptop: {
    title: 'Your laptop dies',
    story: 'One cup of tea, one keyboard. You need a new one by Monday.',
    foe: ['Blue Screen', 'ghost', '#6fb7ff'],
    icon: 'laptop',
    zone: 5
  },
  festival: {
    title: 'Festival!',
    story: 'Three days, your favourite band, and all your friends are going.',
    foe: ['Ticket Bat', 'bat', '#d58cff'],
    icon: 'music',
    zone: 7
  },
  move: {
    title: 'You have to move',
    story: 'The landlord wants the flat back. A van and a kitchen cost money.',
    foe: ['Box Golem', 'golem', '#e0b070'],
    icon: 'box',
    zone: 1
  },
  raise: {
    title: /* @wc-include */ 'A raise!',
    story: 'Your work got noticed. A sunnier flat would cost exactly that much more.',
    foe: ['Lifestyle Creep', 'shroom', '#ff6b8f'],
    icon: 'coin',
    zone: 8
  },
  crash: {
    title: 'The market crashes',
    story: 'Nobody knows when prices will come back, or whether they will.',
    foe: ['The Crash', 'drake', '#ff6b4f'],
    icon: 'fall',
    zone: 6
  },
  loan: {
    title: 'Buy now, pay later?',
    story: 'A huge sofa and a huger screen. The shop has a loan ready for you.',
    foe: ['Captain Instalment', 'imp', '#ff7d6b'],
    icon: 'sofa',
    zone: 3
  },
  home: {
    title: 'A flat of your own?',
    story: 'A small one is for sale. Your savings would be the deposit, and stay yours.',
    foe: ['The Gatekeeper', 'golem', '#cfd8e6'],
    icon: 'house',
    zone: 8
  },
  bike: {
    title: 'Your bike is gone',
    story: 'Only the lock is left, and you ride to work.',
    foe: ['Bike Snatcher', 'imp', '#6fd08c'],
    icon: 'bike',
    zone: 1
  },
  phone: {
    title: 'Your phone takes a dive',
    story: 'It lands face down, of course.',
    foe: ['Shatter Slime', 'slime', '#7ff0e2'],
    icon: 'phone',
    zone: 2
  },
  dentist: {
    title: 'Toothache',
    story: 'You need a crown, and the insurance pays only a part.',
    foe: ['The Molar', 'mimic', '#ff9ab8'],
    icon: 'tooth',
    zone: 2
  },
  heating: {
    title: 'The heating bill',
    story: 'It was a long winter, and your monthly payments fell short.',
    foe: ['Frost Wyrm', 'drake', '#6fd3ff'],
    icon: 'flame',
    zone: 4
  },
  job: {
    title: 'You lose your job',
    story: 'You find a new one after three months. The rent did not wait.',
    foe: ['Pink Slip', 'ghost', '#ff9ad5'],
    icon: 'case',
    zone: 4
  },
  rail: {
    title: 'A summer by train',
    story: 'Seven countries, one backpack and your best friend.',
    foe: ['Fare Drake', 'drake', '#5fd6c0'],
    icon: 'tent',
    zone: 0
  },
  guitar: {
    title: 'That guitar',
    story: 'It shines in the window. You might even practise.',
    foe: ['The Impulse Imp', 'imp', '#b18cff'],
    icon: 'music',
    zone: 0
  },
  wedding: {
    title: 'A wedding by the sea',
    story: 'Your oldest friend is getting married, a long way from here.',
    foe: ['Gift List', 'mimic', '#ff9ad5'],
    icon: 'heart',
    zone: 3
  },
  journey: {
    title: 'The big trip',
    story: 'Six weeks on the other side of the world. When, if not now?',
    foe: ['Long Haul', 'bat', '#5fc9f5'],
    icon: 'globe',
    zone: 7
  }
});

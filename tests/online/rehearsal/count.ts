// The fair's winners and figures, counted from its visits with none of the app's code.
const different = (values) => [...new Set(values)];

/** `prizes` are in the order of closing. Nobody wins twice, and those who are `out` win nothing. */
export function countWinners(visits, prizes, out) {
  const passedOver = new Set(['', ...out]);
  return prizes.map(({ name, day, places }) => {
    const ranked = visits
      .filter((visit) => (!day || visit.day === day) && !passedOver.has(visit.name))
      .sort((a, b) => b.score - a.score);
    const line = different(ranked.map((visit) => visit.name)).map((player) =>
      ranked.find((visit) => visit.name === player)
    );
    const winners = line.slice(0, places);
    for (const winner of winners) passedOver.add(winner.name);
    return { name, winners, tickets: line.slice(places).map((visit) => visit.name) };
  });
}

/** The visits at which each contact was first given. */
export function firstGiven(visits) {
  const given = visits.filter(({ contact }) => contact);
  const contacts = given.map(({ contact }) => contact.toLowerCase());
  return given.filter((_, at) => contacts.indexOf(contacts[at]) === at);
}

export function countFigures(visits) {
  function count(isHere) {
    const plays = visits.filter(isHere);
    const names = plays.map(({ name }) => name).filter(Boolean);
    const again = names.filter((name, at) => names.indexOf(name) !== at);
    const consents = firstGiven(visits).filter(isHere);
    return {
      Plays: plays.length,
      Players: different(names).length,
      'Minutes played': Math.round(plays.reduce((sum, { seconds }) => sum + seconds, 0) / 60),
      'Return rate': different(again).length / different(names).length,
      'Prize consents': consents.length,
      'Marketing consents': consents.filter(({ wantsNews }) => wantsNews).length
    };
  }
  const all = (field) => different(visits.map((visit) => visit[field]));
  return {
    total: count(() => true),
    byDay: all('day').map((day) => count((visit) => visit.day === day)),
    byDevice: all('tablet').map((Device) => ({
      Device,
      ...count(({ tablet }) => tablet === Device)
    }))
  };
}

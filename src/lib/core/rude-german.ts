// @wc-ignore-file
// Chosen from the German list of naughty-words (© Shutterstock, Inc., CC BY 4.0), with additions.
// Ordinary words and real names are left out. Write ä, ö, ü and ß as ae, oe, ue and ss.
export const GERMAN = {
  anywhere: `analritter, arschfick, arschgeige, arschkriech, arschleck, arschloch, drecksau, fick dich,
    fick dein, fick euch, flittchen, fotze, gefickt, hackfresse, hakenkreuz, hurenbock, hurenkind,
    hurensohn, hurensoehn, hurentochter, judensau, kackbratze, kackwurst, kampflesbe, kinderfick,
    missgeburt, morgenlatte, mutterfick, onanier, scheiss, schlampe, schwanzlutsch, schwuchtel,
    sieg heil, tittchen, verpiss, vollpfosten, votze, wichse, wixer`,
  asWords: `am arsch, arsch, aersche, bumsen, doedel, fick, ficken, ficker, fickt, hure, huren,
    kacke, kacken, kanacke, kanacken, kanake, kanaken, moepse, moese, muschi, muschis, neger,
    negerin, nutte, nutten, pimmel, pimpern, pissen, porno, schwanz, spast, spasti, titte, titten,
    voegeln`,
  beginnings: 'der, die, du, dein, deine, mein, meine, dicke, dicker, drecks, geile, riesen, super',
  endings: 'chen, gesicht, kopf, koenig'
};

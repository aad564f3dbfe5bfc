import { formatShare } from '../../i18n/format';
import { training } from './scenes';
import type { CourseLesson } from './types';

const spelled = (pieces: readonly { piece: string }[]): string =>
  pieces.map(({ piece }) => piece).join(' | ');

export const sentencePiece: CourseLesson = {
  id: 'sentencepiece',
  title: { ko: 'SentencePiece의 안쪽', en: 'Inside SentencePiece' },
  summary: {
    ko: '정규화와 ▁, 글을 되살리는 법, 그리고 BPE와 유니그램의 차이.',
    en: 'Normalising, the ▁ mark, getting the text back, and BPE against unigram.',
  },
  steps: [
    {
      ...training(
        'pipeline',
        { sentence: '물가가   ３％ 올랐다' },
        'pipeline',
        'sentence',
        'tokenizer',
      ),
      title: { ko: '자르기 전에 다듬는다', en: 'Tidy before cutting' },
      text: {
        ko: 'SentencePiece는 널리 쓰이는 서브워드 도구입니다. 먼저 글을 정규화합니다. 폭이 넓은 ‘３％’는 ‘3%’로, 여러 칸의 공백은 한 칸으로 바꿉니다. 같은 말이 모양 때문에 다른 토큰이 되지 않게 하려는 것입니다.',
        en: 'SentencePiece is a widely used subword tool. It starts by normalising: the wide ３％ becomes 3%, and a run of spaces becomes one. That way the same text does not get different tokens just for its looks.',
      },
      look: {
        ko: '맨 아래 복원된 글은 원문이 아니라 정규화한 글과 같습니다.',
        en: 'The decoded text at the bottom matches the normalised text, not the raw one.',
      },
      try: {
        ko: 'normalization_rule_name을 identity(그대로 두기)로 바꿔 보세요.',
        en: 'Set normalization_rule_name to identity, which leaves characters alone.',
      },
    },
    {
      ...training(
        'pipeline',
        { sentence: '다음 달부터 버스 요금을 올린다' },
        'pipeline',
        'sentence',
      ),
      title: { ko: '띄어쓰기를 글자처럼', en: 'A space is a character' },
      text: {
        ko: '공백은 버리지 않고 ▁로 바꿔 조각 안에 넣습니다. 글 맨 앞에도 하나 붙입니다. 조각 {pieces}개 가운데 ▁로 시작하는 {words}개가 단어의 첫머리입니다. 조각을 이어 붙이고 ▁를 공백으로 돌리면 글이 돌아옵니다.',
        en: 'Spaces are kept inside the pieces as ▁, and one is added at the very start. Of these {pieces} pieces, the {words} with ▁ each begin a word. To get the text back, join the pieces and turn ▁ into spaces. No rule of Korean is needed.',
      },
      look: {
        ko: '‘을’에는 ▁가 없으니 앞의 ‘요금’에 붙습니다.',
        en: '을 has no ▁, so it attaches to 요금 (fare) before it.',
      },
      try: {
        ko: '‘버스 요금’을 붙여 써 보세요. 조각과 번호가 달라집니다.',
        en: 'Delete the space in 버스 요금, and watch the pieces and ids change.',
      },
      async figures(ask) {
        const { pieces } = await ask.pipeline();
        const words = pieces.filter(({ piece }) => piece.startsWith('▁'));
        return { pieces: pieces.length, words: words.length };
      },
    },
    {
      ...training(
        'pipeline',
        { sentence: '오늘 국은 똠얌꿍이다' },
        'pipeline',
        'sentence',
        'tokenizer',
      ),
      title: { ko: '언제나 돌아올까', en: 'Does it always come back?' },
      question: {
        ko: '“오늘 국은 똠얌꿍이다.” 이 토크나이저는 똠, 얌, 꿍이라는 글자를 본 적이 없습니다. 번호로 바꿨다가 되돌리면 어떻게 될까요?',
        en: '“Today’s soup is tom yum kung (똠얌꿍).” This tokenizer has never seen any of those three syllables. What comes back after turning the sentence into ids?',
      },
      text: {
        ko: '‘똠얌꿍’은 돌아오지 않습니다. 모르는 글자는 무엇이든 {id}번이 되고, 번호만 보고는 원래 글자를 알 길이 없습니다. 글이 온전히 돌아오는 것은 모르는 글자가 없을 때뿐입니다.',
        en: 'The soup is gone. Whatever is unknown gets id {id}, and that id says nothing of what it stood for. The text comes back whole only when every character is known.',
      },
      look: {
        ko: '복원된 글에는 그 자리에 ⁇만 남았습니다.',
        en: 'The decoded text has only ⁇ in its place.',
      },
      try: {
        ko: 'byte_fallback을 켜서 똠얌꿍을 되살려 보세요.',
        en: 'Tick byte_fallback to get the soup back.',
      },
      async figures(ask) {
        const { pieces, ids } = await ask.pipeline();
        return { id: ids[pieces.findIndex(({ unknown }) => unknown)] };
      },
    },
    {
      ...training('unigram', { round: 1 }),
      title: { ko: 'BPE는 쌓고, 유니그램은 깎는다', en: 'BPE builds up, unigram prunes down' },
      text: {
        ko: 'SentencePiece의 기본 학습법은 유니그램입니다. 글자에서 출발해 합쳐 가는 BPE와 반대로, 후보 {seeds}개를 넉넉히 모은 뒤 없어도 덜 아쉬운 것부터 버립니다. 여기서는 낱글자 말고 {kept}개만 남깁니다.',
        en: 'SentencePiece’s default trainer is unigram. BPE starts from characters and merges; unigram starts from {seeds} candidates, and drops those that it would miss least. Here {kept} are left in the end, besides the single characters.',
      },
      look: {
        ko: '줄이 그어진 것이 첫 회에 버린 조각입니다. ‘생들’ 같은 토막이 보입니다.',
        en: 'Struck-out pieces went in the first round, among them scraps such as 생들.',
      },
      try: {
        ko: '단계를 끝까지 넘기며 어떤 조각이 살아남는지 보세요.',
        en: 'Step on to the last round, and see which pieces survive.',
      },
      async figures(ask) {
        const sizes = (await ask.unigram()).rounds.map(({ pieces }) => pieces.length);
        return { seeds: sizes[0], kept: sizes[sizes.length - 1] };
      },
    },
    {
      ...training('pipeline', { sentence: '수출이 증가했다' }, 'nbest', 'sampled', 'sentence'),
      title: { ko: '답이 하나인가, 여럿인가', en: 'One answer, or many' },
      text: {
        ko: '같은 글로 학습한 BPE는 병합 순서에 따라 “{bpe}” 하나만 내놓습니다. 유니그램은 조각마다 확률이 있어서 가능한 분할에 순위를 매깁니다. 1위는 “{unigram}”, 그 몫은 {share}입니다.',
        en: 'Trained on the same text, BPE replays its merges and gives one answer: {bpe}. Unigram has a probability for each piece, so it can rank every possible cut. Its first choice is {unigram}, with {share}.',
      },
      look: {
        ko: '조각 아래의 확률을 모두 곱한 값이 순위를 정합니다.',
        en: 'The product of the probabilities under the pieces decides the rank.',
      },
      try: {
        ko: 'alpha를 0으로 내리고 뽑히는 분할을 보세요.',
        en: 'Lower alpha to 0, and see what cuts get drawn.',
      },
      async figures(ask) {
        const bpe = await ask.pipeline({ model_type: 'bpe' });
        const { pieces, others } = await ask.pipeline();
        const share = formatShare(others?.best[0].probability ?? Number.NaN, 2);
        return { bpe: spelled(bpe.pieces), unigram: spelled(pieces), share };
      },
    },
  ],
};

// What each column of a list holds, from its header. Kahoot's and Blooket's templates are headers like any other.
import { plainName } from '../../documents/player.ts'

const HEADINGS = [
  ['ignore', /^(question ?(#|no\b|num|type)|time limit)/],
  [
    'wrong',
    /^(wrong|incorrect|distractor|(respuestas? )?incorrecta|mauvaise reponse|(resposta )?errada|错误答案|اجابة خاطية)(s| answers?| options?)? ?\w?$/,
  ],
  [
    'correct',
    /^((correct|right) (answer|option)|correct$|respuestas? correctas?|correcta$|bonne reponse|resposta (certa|correta)|正确答案|الاجابة الصحيحة)/,
  ],
  ['choice', /^(answer|option|choice|respuesta|opcion) ?[1-6a-f]\b(?! ?[?+×x*/=])/],
  [
    'question',
    /^(questions?( text| max.*)?|q|terms?|front|prompt|problems?|word problems?|preguntas?|terminos?|problemas?|perguntas?|questao|题目|问题|(ال)?سوال)$/,
  ],
  [
    'answer',
    /^(answers?|a|definitions?|meaning|back|solution|respuestas?|definicion|solucion|reponses?|respostas?|答案|(ال)?(اجابة|جواب))$/,
  ],
  ['word', /^(words?|spelling( words?| list)?|palabras?|ortografia|mots?|palavras?|单词|词语|(ال)?كلمة)$/],
  ['hint', /^(hints?|clue|sentence|pistas?|oracion|frase|indices?|phrase|dicas?|提示|(ال)?تلميح)$/],
  ['kind', /^(kind|tipo)$/],
  ['language', /^(language|idioma|langue|语言|اللغة)$/],
] as const
export type Role = (typeof HEADINGS)[number][0]

/** Kahoot's header is on row 8, under its instructions. */
const ROWS_ABOVE_A_HEADER = 12

function roleOf(cell: string): Role {
  const heading = plainName(cell)
    .replace(/\p{M}/gu, '')
    .replace(/ ?\((optional|opcional)\)|:$/, '')
  return HEADINGS.find(([, pattern]) => pattern.test(heading))?.[0] ?? 'ignore'
}

export function headerIn(rows: readonly (readonly string[])[]): { at: number; roles: Role[] } | null {
  for (const [at, cells] of rows.slice(0, ROWS_ABOVE_A_HEADER).entries()) {
    const roles = cells.map(roleOf)
    const has = (...any: Role[]) => any.some((role) => roles.includes(role))
    const isAlone = cells.filter(Boolean).length === 1
    // "word" is also a word to spell, so alone it must be set apart by a capital.
    const headsWords = has('word') && at === 0 && (isAlone ? /^\p{Lu}/u.test(cells.join('')) : has('hint'))
    // With its question column deleted, it is still no item, and each row is told to lack its question.
    const isAllHeadings = at === 0 && !has('ignore') && has('answer', 'correct') && has('wrong', 'choice')
    if (headsWords || isAllHeadings || (has('question', 'word') && has('answer', 'correct', 'choice')))
      return { at, roles }
  }
  return null
}

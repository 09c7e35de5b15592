// What a translator needs to know of each message: who sees it, its rules, and for a question's, an example.
import * as v from 'valibot'
import { skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { STEPS } from '#shared/learning/grades.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import { writeQuestion } from '#shared/learning/questions/write-question.ts'
import { createRandom } from '#shared/random.ts'
import { format } from '#shared/text/format.ts'
import { parseMessage } from '#shared/text/icu.ts'
import type { Phrase } from '#shared/text/phrase.ts'

/** By the start of an id. The first that fits is used. */
const PLACES: readonly (readonly [start: RegExp, about: string])[] = [
  [
    /^languages\/about\/name/,
    'Not a translation: the name of your language, in its own script. A pack must have it.',
  ],
  [/^languages\/about\/direction/, 'Not a translation: ltr, or rtl if your language runs right to left.'],
  [
    /^languages\/about\/decimalMark/,
    'Not a translation: the decimal mark that schools use, a dot or a comma.',
  ],
  [
    /^questions\/things/,
    'A noun for word problems, without its number. Where no count is shown, count is 3.',
  ],
  [
    /^questions\/genders/,
    'Not a translation: a word of your choice for the gender or class of the noun with this key. Other messages get it as {gender}.',
  ],
  [/^questions\/spoken/, 'How a voice says this piece of mathematics. It is never shown.'],
  [/^questions\/figures/, 'Describes a figure for a screen reader, without giving its answer away.'],
  [
    /^(skills-|questions|written-methods|manipulatives|tasks|quiz|coursework)/,
    'Part of a question, its hint or its worked steps. A child reads and hears it. Use school words, and keep every number.',
  ],
  [
    /^(story-books|book-quest\/pages)/,
    'A picture book, read aloud with each word lit. Keep it as easy as the English.',
  ],
  [
    /^(book-quest|number-worms|sticklets|worm-garden)/,
    'In a game. A child reads and hears it. Keep buttons as short as the English.',
  ],
  [
    /^(shell|ui|languages|linked-visit)/,
    'On the screens where a child signs in and chooses. Keep buttons as short as the English.',
  ],
  [/^progress\/family/, 'On the printed page that goes home to a family.'],
  [/^/, 'For teachers, parents and librarians. Keep buttons and tabs as short as the English.'],
]
const DRAWS = 8

const MessageSchema = v.object({ id: v.pipe(v.string(), v.includes('/')) })
const isMessage = (value: unknown): value is Extract<Phrase, { id: string }> => v.is(MessageSchema, value)

function messagesIn(value: unknown): Extract<Phrase, { id: string }>[] {
  const inside = typeof value === 'object' && value !== null ? Object.values(value).flatMap(messagesIn) : []
  return isMessage(value) ? [value, ...inside] : inside
}

function examples(): Map<string, string> {
  const found = new Map<string, string>()
  const random = createRandom(1)
  for (const skill of SKILLS)
    for (const step of STEPS)
      for (let draw = 0; draw < DRAWS; draw++) {
        const question = writeQuestion(skill, step, random)
        for (const message of messagesIn(question))
          if (!found.has(message.id))
            found.set(
              message.id,
              `At grade ${skill.grade}, for the question “${promptText(question.prompt, 'en')}”, it reads “${format(message, 'en')}”.`,
            )
      }
  return found
}

export function contextsOfMessages() {
  const exampleOf = examples()
  return (id: string, english: string) => {
    const { names } = parseMessage(english, 'en')
    const skill = id.startsWith('skills-') && skillById(id.split('/')[1] ?? '')
    const notes = [
      PLACES.find(([start]) => start.test(id))?.[1],
      skill && `Skill: ${format(skill.name, 'en')}.`,
      exampleOf.get(id),
      english.includes('<math>') && 'Leave what is inside <math> as it is.',
      names.has('things') && '{gender} may be used, if {things} is a noun from questions/things.',
    ]
    return {
      description: notes.filter(Boolean).join(' '),
      ...(names.size > 0 && { placeholders: Object.fromEntries([...names].map((name) => [name, {}])) }),
    }
  }
}

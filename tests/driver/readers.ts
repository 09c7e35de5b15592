// Each reader of what people bring, with ordinary input for it. `read` gives null for a refusal that names its cause.
import { MAX_SET_BYTES, setFromText } from '#shared/coursework/reading/read-set.ts'
import { layoutOf } from '#shared/roster/columns.ts'
import { pupilsIn } from '#shared/roster/pupils.ts'
import { MAX_ROSTER_BYTES, tableFromText } from '#shared/roster/table.ts'
import { PACK_LIMITS } from '#shared/text/packs/pack.ts'
import { readPack } from '#shared/text/packs/read-pack.ts'
import { Unreadable } from '#shared/text/unreadable.ts'

const refusing = (read) => (text) => {
  try {
    return read(text)
  } catch (error) {
    if (error instanceof Unreadable) return null
    throw error
  }
}

export const READERS = {
  'a class list': {
    limit: MAX_ROSTER_BYTES,
    read: refusing((text) => pupilsIn(layoutOf(tableFromText(text)))),
    samples: [
      'Room 12\n\nFirst name,Last name,Grade,Class\nAda,Okafor,3,Room 12\n"Ben","Tan, Jr.",K,Room 12\nTotal,2\n',
      'Student;ID;Role\n"TAN Ben (Benny)";7;student\nMrs. Young;8;teacher\n',
      '1. Ada Okafor\n2. Ben Tan - grade 3\n',
      'Ada Okafor <ada@example.org>; "Tan, Ben" <ben@example.org>',
    ],
  },
  'a list of questions': {
    limit: MAX_SET_BYTES,
    read: refusing((text) => setFromText(text, 'en')),
    samples: [
      'Question,Answer,Wrong 1,Hint\n"7 × 8 = ?",56,54,Think of 7 × 7\nHalf of 3/4,3/8,1.5,\n',
      '#separator:tab\n#html:true\n<b>Capital</b> of {{c1::Peru}}&nbsp;\tLima\n',
      '1. cat - gato\n2. dog: perro\n',
      'because\nfriend\nsaid\n',
    ],
  },
  'a language pack': {
    limit: PACK_LIMITS.bytes,
    read: (text) => readPack(text).pack,
    samples: [
      JSON.stringify({
        '@@locale': 'uk',
        'languages/about/name': 'Українська',
        'shell/screens/hello': "Привіт, {name}! {name, select, other {'{'}}",
      }),
    ],
  },
}

/** What readers treat specially. A long run of one is how a pattern that backtracks shows itself. */
export const PIECES = [
  ...Array.from(' \t\n,;|"\'<>(){}[]-.:=/\\&#@?01aAé\u0301\u202e٣'),
  ...'a ~A ~, ~, "~1.~1,~a,~a\n~<a~<a@~&a~{{c1::~" ~- ~(a~a.'.split('~'),
]

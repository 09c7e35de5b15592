// The letters of other scripts than Latin, in their own order, for the on-screen keyboard.

const lettersFrom = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)).filter((sign) =>
    /[\p{L}\p{M}]/u.test(sign),
  )

/** Each is named by its first letters. Chinese is spelled in pinyin, and Korean's letters join into syllables as they are typed. */
export const SCRIPTS = {
  latin: { sample: 'ABC', letters: [] },
  arabic: { sample: 'أ ب', letters: Array.from('ابتثجحخدذرزسشصضطظعغفقكلمنهويةىءأإآؤئپچژکگیٹڈڑںھہے') },
  chinese: { sample: '中', letters: [] },
  cyrillic: { sample: 'АБ', letters: Array.from('абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїђјљњћџўәғқңөұүһ') },
  greek: { sample: 'ΑΩ', letters: Array.from('αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ') },
  hebrew: { sample: 'אב', letters: lettersFrom(0x5d0, 0x5ea) },
  armenian: { sample: 'ԱԲ', letters: lettersFrom(0x561, 0x587) },
  devanagari: { sample: 'अ', letters: lettersFrom(0x901, 0x94d) },
  bengali: { sample: 'অ', letters: lettersFrom(0x981, 0x9ce) },
  gurmukhi: { sample: 'ਅ', letters: lettersFrom(0xa02, 0xa71) },
  gujarati: { sample: 'અ', letters: lettersFrom(0xa81, 0xacd) },
  tamil: { sample: 'அ', letters: lettersFrom(0xb83, 0xbcd) },
  telugu: { sample: 'అ', letters: lettersFrom(0xc01, 0xc4d) },
  thai: { sample: 'กข', letters: lettersFrom(0xe01, 0xe4c) },
  burmese: { sample: 'က', letters: lettersFrom(0x1000, 0x103f) },
  ethiopic: { sample: 'ሀለ', letters: lettersFrom(0x1200, 0x1357) },
  korean: {
    sample: '한',
    letters: [...lettersFrom(0x1100, 0x1112), ...lettersFrom(0x1161, 0x1175), ...lettersFrom(0x11a8, 0x11c2)],
  },
  japanese: { sample: 'あ', letters: [...lettersFrom(0x3041, 0x3093), ...lettersFrom(0x30a1, 0x30f4), 'ー'] },
} satisfies Record<string, { sample: string; letters: string[] }>

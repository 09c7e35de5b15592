// The page's build leaves the parser out of the formatter. Importing this puts it back.
import { parse } from '@formatjs/icu-messageformat-parser'
import { IntlMessageFormat } from 'intl-messageformat'

IntlMessageFormat.__parse = parse

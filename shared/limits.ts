const MB = 1024 * 1024;

/** Every bound that the product enforces. `docs/limits.md` explains them to producers. */
export const limits = {
  requestBytes: 64 * 1024,
  idempotencyKeyLength: 255,

  stars: 10_000_000,
  starsPerUnit: 10_000,
  starMultiplier: 100,
  /** A payment's own bounds depend on the currency: see `chargeLimits`. */
  cardFeeBasisPoints: 2_000,

  nameLength: 60,
  messageLength: 2_000,
  /** One perceived character can be any number of bytes, so each text has a byte cap too. */
  nameBytes: 1_024,
  messageBytes: 16_000,
  noteLength: 500,
  starNameLength: 20,
  pageTextLength: 2_000,
  policyLength: 10_000,
  urlLength: 2_000,
  searchLength: 200,

  guests: 2_000,
  guestsInShow: 50,
  /** All who come and go in one show. Their names share its item, which holds 400 kB. */
  guestsPerShow: 200,
  /** With the longest bios, names and addresses, they make a reply of 4 MB. */
  guestsPerPart: 200,
  showsPerPart: 20,
  drafts: 20,
  showTitleLength: 100,
  goalStars: 1_000_000_000,
  lateTipDays: 30,
  guestsPerImport: 200,
  payoutsPerCall: 50,
  /** Each takes four calls to Stripe, and all must end within the gateway's 30 s. */
  transfersPerCall: 12,
  payoutReferenceLength: 100,
  showsPerPayout: 500,
  showsPerStatement: 100,
  earlierShares: 50,
  /** Of a longer list, the payouts page shows only the guests who are unsettled or on air. */
  guestsListedWhole: 100,
  debtsListed: 20,
  /** A guest's statements or shows. */
  guestListPage: 25,
  /** Calls to Stripe that one guest's link may cause. */
  accountCallsPerHour: 60,
  packages: 50,
  filterWords: 2_000,
  filterWordLength: 60,
  filterBytes: 100_000,
  tiers: 8,
  presets: 6,
  minAlertMs: 1_000,
  maxAlertMs: 60_000,
  overlaySources: 20,
  /** With the default one. */
  scenes: 16,
  sceneNameLength: 40,
  sceneSeats: 12,
  layoutBoxes: 200,
  /** As a data: URL, which must fit in a request. */
  stillCharacters: 62_000,
  creditNames: 500,
  /** Alerts behind the one on screen that quick presses of Skip can name. */
  skipsAhead: 5,
  spokenLength: 500,
  spokenMs: 60_000,
  spokenPerShow: 2_000_000,
  bans: 1_000,
  pageSize: 100,
  /** How far past its page a filtered list of transactions counts. */
  countedPastPage: 100,
  /** Of Stripe's, in one reconciliation: a thousand pages fit in a job's 15 minutes. */
  reconciledTransactions: 100_000,
  differencesShown: 200,
  alertsPerRead: 200,
  pendingPerRead: 200,
  hostMessagesPerColumn: 100,
  /** Of one list of messages in a reply. Lambda refuses a reply over 6 MB. */
  listBytes: MB,
  rehearsalGifts: 1_000,

  minContestSeconds: 10,
  maxContestSeconds: 30 * 60,
  graceSeconds: 120,
  rehearsalSeconds: 30,
  /** Rounds and polls together. */
  contestsPerShow: 100,
  /** Of rounds, and again of polls. */
  preparedContests: 20,
  /** A show's plan is one item, which holds 400 kB. */
  planBytes: 300_000,
  pollQuestionLength: 120,
  pollOptions: 8,
  milestones: 10,
  milestoneLabelLength: 80,

  videoBytes: 50 * MB,
  soundBytes: 5 * MB,
  fontBytes: 10 * MB,
  imageBytes: 20 * MB,
  /** A GIF or WebP file is published with its frames as they are. */
  animationBytes: 2 * MB,
  /** What a function decodes within its memory and time. The app shrinks a picture first. */
  imagePixels: 13_000_000,
  imageSidePx: 800,
  guestListBytes: 5 * MB,
  workbookUnpackedBytes: 20 * MB,
  workbookCells: 2_000_000,

  /** Each may keep a function busy, and a new AWS account runs only 10 at once. */
  webhooks: 5,
  webhookTimeoutMs: 10_000,
  webhookLogLines: 30,
  webhookLogDays: 7,
  webhookTestsPerMinute: 20,
  /** YouTube's chat takes 200 characters, and Nightbot fetches fewer than 400. */
  chatLineLength: 200,
  chatLineBytes: 399,
  sourceLength: 30,
  externalIdLength: 200,
  botTipsPerMinute: 600,

  nameWindowMs: 60 * 60_000,
  /** On-air names that one user may try. */
  namesPerWindow: 10,

  checkoutWindowMs: 10 * 60_000,
  unpaidCheckoutsPerDevice: 20,
  /** Wide enough for 300 phones on one venue's Wi-Fi, with retries. */
  unpaidCheckoutsPerAddress: 450,
} as const;

-- Format 1 of the incident log. A later format must open files that were made by this.

CREATE TABLE houses (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL
);

CREATE TABLE incidents (
    number INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    saved TEXT NOT NULL,
    time TEXT NOT NULL,
    "table" TEXT NOT NULL COLLATE NOCASE,
    floor TEXT NOT NULL,
    dealer TEXT NOT NULL,
    claim TEXT NOT NULL,
    witnesses TEXT NOT NULL,
    decision TEXT NOT NULL,
    reason TEXT NOT NULL,
    answer TEXT NOT NULL,
    summary TEXT NOT NULL,
    chips TEXT NOT NULL,
    game TEXT NOT NULL,
    notes TEXT NOT NULL,
    house TEXT NOT NULL,
    settings INTEGER NOT NULL REFERENCES houses,
    version TEXT NOT NULL,
    record TEXT NOT NULL,
    page TEXT NOT NULL
);

CREATE TABLE amendments (
    id INTEGER PRIMARY KEY,
    incident INTEGER NOT NULL REFERENCES incidents,
    fingerprint TEXT NOT NULL UNIQUE,
    floor TEXT NOT NULL,
    text TEXT NOT NULL,
    decision TEXT NOT NULL,
    saved TEXT NOT NULL
);
CREATE INDEX amendments_by_incident ON amendments (incident);

-- These two only serve searches. Each has a row for each incident, rewritten when it is amended.
CREATE VIRTUAL TABLE words USING fts5 (text, tokenize = 'unicode61 remove_diacritics 2');
CREATE TABLE headings (
    number INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    "table" TEXT NOT NULL COLLATE NOCASE,
    decision TEXT NOT NULL
);

CREATE TRIGGER incidents_are_not_changed BEFORE UPDATE ON incidents
BEGIN SELECT RAISE(ABORT, 'an incident is amended, never changed'); END;
CREATE TRIGGER incidents_are_not_deleted BEFORE DELETE ON incidents
BEGIN SELECT RAISE(ABORT, 'an incident is amended, never deleted'); END;
CREATE TRIGGER amendments_are_not_changed BEFORE UPDATE ON amendments
BEGIN SELECT RAISE(ABORT, 'an amendment is never changed'); END;
CREATE TRIGGER amendments_are_not_deleted BEFORE DELETE ON amendments
BEGIN SELECT RAISE(ABORT, 'an amendment is never deleted'); END;

package specimen

// A deviation is one way to depart from the careful life cycle. The code that
// it departs from tests for it by name.
type deviation int

const (
	careful deviation = iota

	// takesVerbatim stores the API's spelling, even if it means what the state holds.
	takesVerbatim
	// suppressesOrder stores a list in the API's order and hides that in the diff,
	// which works only while all the list's values are known.
	suppressesOrder
	// undoesOrder relies on the order that the API happens to use.
	undoesOrder
	// readsUnknown uses a configured value at plan time without asking if it is known.
	readsUnknown
	// decodesProperties expects a map in any member named properties.
	decodesProperties
	// searchesBytes looks for the id in the answer's text.
	searchesBytes
	// rejectsUnknown refuses an answer with a member that it does not know.
	rejectsUnknown
	// assumesPresent follows a pointer to a member that may be missing.
	assumesPresent
	// assumesType asserts a member's type.
	assumesType
	// believesNotFound takes the first "not there" to mean deleted.
	believesNotFound
	// failsOnLateOwner waits for a new object to appear, but not for its owner.
	failsOnLateOwner
	// believesStale does not wait for a write to show.
	believesStale
	// stopsAtFirstPage ignores the page token.
	stopsAtFirstPage
	// dropsOnFailure takes any failed read to mean deleted.
	dropsOnFailure
	// savesIDLast forgets a new object if reading it back fails.
	savesIDLast
	// ignoresOwnerError leaves the owner blank if its request fails.
	ignoresOwnerError
	// waitsForever never wakes up after it is throttled.
	waitsForever
	// rangesOverMap makes a list in Go's map order.
	rangesOverMap
)

// retries tells whether a failed request is sent again. The bugs in handling a
// failure need the failure to get through.
func (d deviation) retries() bool { return d != dropsOnFailure && d != savesIDLast }

// A moment is a part of the life cycle. A deviation is confined to one where it
// would otherwise break two checks.
type moment int

const (
	always moment = iota
	refreshing
	writing
)

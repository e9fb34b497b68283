package timeline

import (
	"iter"
	"math/bits"
	"slices"
	"sort"
	"unsafe"
)

// segments is a list in which motion that repeats is stored once, so that a mover takes no more memory in an
// hour than in a few laps. Equal lists are stored alike. The last segment is always in stored, where it can change.
type segments struct {
	stored  []Segment
	repeats []repeat
}

// repeat stands for count segments, from the index first on. They repeat stored[after-period:after] over and over,
// and each lap starts that many ticks after the one before.
type repeat struct{ first, count, after, period, ticks int32 }

// StoredCount is the number of segments that are not part of any laps.
func (l *segments) StoredCount() int { return len(l.stored) }

// SegmentCount is the number of segments.
func (l *segments) SegmentCount() int {
	if len(l.repeats) == 0 {
		return len(l.stored)
	}
	r := &l.repeats[len(l.repeats)-1]
	return len(l.stored) + int(r.first+r.count-r.after)
}

// Segment returns one by its index.
func (l *segments) Segment(index int) Segment {
	before := l.repeatsBefore(index + 1)
	if before == 0 {
		return l.stored[index]
	}
	r := &l.repeats[before-1]
	if nth := int32(index) - r.first; nth >= r.count {
		return l.stored[r.after+nth-r.count]
	}
	return l.repeated(r, int32(index)-r.first)
}

// repeatsBefore counts those that begin before an index.
func (l *segments) repeatsBefore(index int) int {
	return sort.Search(len(l.repeats), func(i int) bool { return int(l.repeats[i].first) >= index })
}

func (l *segments) repeated(r *repeat, nth int32) Segment {
	s := l.stored[r.after-r.period+nth%r.period]
	s.Start += (nth/r.period + 1) * r.ticks
	return s
}

// AddSegment appends one that starts after the last.
func (l *segments) AddSegment(s Segment) {
	if len(l.stored) > 0 && l.foldLast() {
		*l.last() = s
		return
	}
	l.stored = append(l.stored, s)
}

// Laps stand for Count segments that repeat the Period segments before them over and over.
type Laps struct{ Period, Count int }

// Stored yields the index of each segment that is not part of any laps, with the laps just before it, if any.
func (l *segments) Stored() iter.Seq2[int, Laps] {
	return func(yield func(int, Laps) bool) {
		index, repeats := 0, l.repeats
		for range l.stored {
			var laps Laps
			if len(repeats) > 0 && int(repeats[0].first) == index {
				laps, repeats = Laps{int(repeats[0].period), int(repeats[0].count)}, repeats[1:]
			}
			if !yield(index+laps.Count, laps) {
				return
			}
			index += laps.Count + 1
		}
	}
}

// AddLaps appends laps from a tick after the last segment's start, and the segment that follows them.
// It refuses a period that reaches back into earlier laps, and laps that do not end before that segment.
func (l *segments) AddLaps(start int, laps Laps, next Segment) (fits bool) {
	end, begin := len(l.stored), 0
	if len(l.repeats) > 0 {
		begin = int(l.repeats[len(l.repeats)-1].after)
	}
	if laps.Period < 1 || laps.Period > end-begin || laps.Count < 1 {
		return false
	}
	lap := l.stored[end-laps.Period:]
	ticks, last := int64(start)-int64(lap[0].Start), laps.Count-1
	if int64(lap[last%laps.Period].Start)+int64(last/laps.Period+1)*ticks >= int64(next.Start) {
		return false
	}
	l.repeats = append(l.repeats, repeat{
		first: int32(l.SegmentCount()), count: int32(laps.Count),
		after: int32(end), period: int32(laps.Period), ticks: int32(ticks),
	})
	l.stored = append(l.stored, next)
	return true
}

func (l *segments) last() *Segment { return &l.stored[len(l.stored)-1] }

// foldLast counts the last segment into a repeat, if it fits one. It looks for a lap as Brent's
// cycle detection does: by comparing with one earlier segment, which moves on at each power of two.
func (l *segments) foldLast() bool {
	last, end, begin := *l.last(), len(l.stored)-1, 0
	if len(l.repeats) > 0 {
		r := &l.repeats[len(l.repeats)-1]
		begin = int(r.after)
		if begin == end && l.repeated(r, r.count) == last {
			r.count++
			return true
		}
	}
	if begin == end {
		return false
	}
	lap := begin + 1<<(bits.Len(uint(end-begin))-1) - 1
	earlier := l.stored[lap]
	if earlier.At != last.At || earlier.Step != last.Step || earlier.Bend != last.Bend {
		return false
	}
	l.repeats = append(l.repeats, repeat{
		first: int32(l.SegmentCount() - 1), count: 1,
		after: int32(end), period: int32(end - lap), ticks: last.Start - earlier.Start,
	})
	return true
}

// keep leaves the list as it was with that many segments.
func (l *segments) keep(count int) {
	if count == 0 {
		l.stored, l.repeats = l.stored[:0], nil
		return
	}
	last, stored := l.Segment(count-1), int32(count-1)
	l.repeats = l.repeats[:l.repeatsBefore(count-1)]
	if len(l.repeats) == 0 {
		l.repeats = nil
	} else {
		r := &l.repeats[len(l.repeats)-1]
		r.count = min(r.count, stored-r.first)
		stored -= r.first + r.count - r.after
	}
	l.stored = append(l.stored[:stored], last)
}

func (l *segments) equal(o *segments) bool {
	return slices.Equal(l.stored, o.stored) && slices.Equal(l.repeats, o.repeats)
}

func (l *segments) clone() segments { return segments{slices.Clone(l.stored), slices.Clone(l.repeats)} }

// Bytes is the memory that the segments hold.
func (l *segments) Bytes() int {
	return cap(l.stored)*int(unsafe.Sizeof(Segment{})) + cap(l.repeats)*int(unsafe.Sizeof(repeat{}))
}

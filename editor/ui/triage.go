package ui

import (
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"retake/editor"
	"retake/editor/folder"
	"retake/timeline/verify"
)

// triageList shows every replay of the folder under the edits that harm it, and the replays of the level in front.
type triageList struct {
	window        *window
	content       fyne.CanvasObject
	list          *widget.List
	heading, note *widget.Label
	accept        *helpButton
	buttons       actionButtons

	groups []folder.Group
	lines  []triageLine
	// open is by a group's key, and chosen is the key of the one that was clicked last.
	open   map[string]bool
	chosen string
	shown  triageKey
}

type triageKey struct {
	folder   *folder.Folder
	revision int
	tab      *editor.Tab
}

// triageLine is a group's heading, or one of its entries.
type triageLine struct {
	group *folder.Group
	entry *folder.Entry
}

type triageRow struct {
	icon          *widget.Icon
	name, verdict *widget.Label
}

func newTriageList(w *window) *triageList {
	l := &triageList{window: w, heading: oneLine(""), note: paragraph(""), open: map[string]bool{folder.ThisLevel: true}}
	l.list = rowList[triageRow]{
		length: func() int { return len(l.lines) },
		create: func() (triageRow, fyne.CanvasObject) {
			row := triageRow{widget.NewIcon(nil), oneLine(""), oneLine("")}
			text := container.New(layout.NewCustomPaddedVBoxLayout(-12), row.name, row.verdict)
			return row, container.NewBorder(nil, nil, row.icon, nil, text)
		},
		update: l.showLine,
		tapped: func(i int) { w.handle(func() { l.choose(l.lines[i]) }) },
	}.build()
	l.accept = newHelpButton(w, "", nil, func() { w.workspace.AcceptInFolder(l.chosenEdit().Blame) },
		"Takes what this edit does into every replay that it harms. Other desyncs stay.")
	report := l.buttons.add(w, "export-triage", "Save a report…", nil)
	bottom := container.New(layout.NewCustomPaddedVBoxLayout(0), l.note, l.accept, report.button)
	l.content = container.NewBorder(l.heading, bottom, nil, nil, l.list)
	return l
}

func (l *triageList) showLine(i int, row triageRow) (marked bool) {
	group, entry := l.lines[i].group, l.lines[i].entry
	var icon fyne.Resource
	row.name.TextStyle.Bold = entry == nil
	if entry != nil {
		setLabel(row.name, path.Base(entry.Name), widget.MediumImportance)
		setLabel(row.verdict, string(entry.Verdict), verdictImportance[entry.Verdict])
	} else {
		icon = foldIcon(l.open[group.Key])
		setLabel(row.name, group.Title, widget.MediumImportance)
		setLabel(row.verdict, group.Summary, importanceOf(group))
	}
	setIcon(row.icon, icon)
	return entry != nil && entry.Row != nil && entry.Row.Replay == l.window.tab().Replay
}

func importanceOf(group *folder.Group) widget.Importance {
	switch {
	case group.Edit == nil:
		return widget.MediumImportance
	case group.Edit.GoalsLost > 0:
		return widget.DangerImportance
	}
	return widget.WarningImportance
}

func (l *triageList) choose(line triageLine) {
	l.chosen, l.shown = line.group.Key, triageKey{}
	if line.entry == nil {
		l.open[l.chosen] = !l.open[l.chosen]
	} else {
		l.window.workspace.OpenEntry(*line.entry)
	}
}

// chosenEdit is the zero value where no edit is chosen.
func (l *triageList) chosenEdit() (edit verify.Edit) {
	for _, group := range l.groups {
		if group.Key == l.chosen && group.Edit != nil {
			return *group.Edit
		}
	}
	return edit
}

func (l *triageList) sync() {
	w := l.window
	w.workspace.CheckLevels()
	f := w.workspace.Levels()
	f.Explain()
	l.buttons.sync()
	key := triageKey{f, f.Revision, w.tab()}
	if key == l.shown {
		return
	}
	triage := f.Triage()
	l.shown, l.groups, l.lines = key, f.Groups(triage, w.tab().Doc), nil
	for i := range l.groups {
		group := &l.groups[i]
		l.lines = append(l.lines, triageLine{group: group})
		for j := 0; j < len(group.Entries) && l.open[group.Key]; j++ {
			l.lines = append(l.lines, triageLine{group, &group.Entries[j]})
		}
	}
	heading := verify.Count(len(triage.Results), "replay") + ", " + verify.Count(len(triage.Edits), "edit")
	if triage.Pending {
		heading = "checking…"
	}
	setLabel(l.heading, heading, widget.MediumImportance)
	edit := l.chosenEdit()
	setLabel(l.note, strings.ReplaceAll(edit.Story(), "`", ""), widget.MediumImportance)
	label := "Accept in " + verify.Count(len(edit.Harmed), "replay")
	l.accept.setStyle(buttonStyle{text: label, importance: widget.MediumImportance})
	setVisible(l.note, edit.Blame != "")
	setVisible(l.accept, edit.Blame != "" && f.Root != "")
	l.content.Refresh()
}

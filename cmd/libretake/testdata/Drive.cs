// Obeys the lines of a file, and prints what it reads. drive.lua does the same.
using System;
using System.IO;
using System.Linq;
using Retake;

static class Drive
{
    static Game game;
    static byte[] snapshot;

    static void Main(string[] args)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        foreach (string line in File.ReadLines(args[0]))
        {
            try { Obey(line.Split('\t')); }
            catch (RetakeException error) { Print("error", error.Message); }
        }
    }

    static void Print(params object[] words) => Console.WriteLine(string.Join(" ", words.Select(Spell)));

    static object Spell(object word) =>
        word is double ? (long)Math.Round((double)word * 1e5) : word is bool ? word.ToString().ToLower() : word;

    static void Obey(string[] w)
    {
        switch (w[0])
        {
            case "list": Print(Game.ListLevels(w[1])); break;
            case "open": game = Game.Open(w[1]); break;
            case "bytes": game = Game.Open(Path.GetFileName(w[1]), File.ReadAllBytes(w[1])); break;
            case "close": game.Dispose(); break;
            case "switch": game.SwitchTo(int.Parse(w[1])); break;
            case "restart": game.Restart(); break;
            case "step": game.Step(int.Parse(w[1]) / 100.0, int.Parse(w[2]) / 100.0, w[3] == "true", w[4] == "true"); break;
            case "snapshot": snapshot = game.Snapshot(); break;
            case "restore": game.Restore(snapshot); break;
            case "save": game.SaveReplay(w[1]); break;
            case "replay": File.WriteAllBytes(w[1], game.Replay()); break;
            case "field": Print(game.Find(w[1]).Field(w[2])); break;
            case "hash": Print(game.Hash.ToString("x16")); break;
            case "show": Show(); GC.Collect(); break;
        }
    }

    static void Show()
    {
        Print(game.Name, game.Hint, game.Width, game.Height, game.Tick, game.GoalTick ?? -1, game.Character);
        foreach (Entity e in game.Entities)
        {
            Print(e.Id, e.Kind, e.Like, e.X, e.Y, e.Width, e.Height, e.Character);
            if (e.Switch != null) Print(e.Switch.Value.On, e.Switch.Value.Changed);
            if (e.Body == null) continue;
            Body b = e.Body.Value;
            Print(game.Entities[b.EntityIndex].Id, b.X, b.Y, b.Width, b.Height, b.MovedX, b.MovedY, b.SpeedX, b.SpeedY,
                (int)b.Flags, (int)b.Events, (int)b.Pose, b.PoseSince, b.Is(Flags.Grounded), b.Just(Events.Won));
        }
        foreach (Ball b in game.Balls()) Print(b.X, b.Y, b.Radius, b.Number);
    }
}

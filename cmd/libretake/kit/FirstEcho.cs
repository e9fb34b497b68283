// Wins the first shipped level with no window, by watching the world as a game would, and saves the run.
//
//   mcs FirstEcho.cs Retake.cs
//   mono FirstEcho.exe levels/01-first-echo.yaml run.replay
using System;
using Retake;

static class FirstEcho
{
    const int Patience = 10 * Game.TickRate;

    static int Main(string[] args)
    {
        if (args.Length != 2)
        {
            Console.Error.WriteLine("usage: FirstEcho LEVEL REPLAY");
            return 2;
        }
        try
        {
            using (Game game = Game.Open(args[0])) return Play(game, args[1]);
        }
        catch (RetakeException error)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    static int Play(Game game, string replayPath)
    {
        Entity plate = Array.Find(game.Entities, e => e.Like == "button");
        while (plate?.Switch?.On == false && game.Tick < Patience) game.Step(1);
        Console.WriteLine($"blue is on the button at tick {game.Tick}");

        game.SwitchTo(2); // Blue's echo goes there again, while orange runs for the orb.
        while (!game.Won && game.Tick < Patience) game.Step(1);

        game.SaveReplay(replayPath);
        Console.WriteLine($"{(game.Won ? "won" : "gave up")} at tick {game.Tick}");
        return game.Won ? 0 : 1;
    }
}

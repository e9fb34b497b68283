// Retake's runtime for C#: Unity, Godot .NET and Mono. It needs libretake where native libraries are found.
// retake.h says what each call and member means.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Retake
{
    public enum Error { Refused = -1, Handle = -2, Snapshot = -3, Internal = -4 }

    [Flags] public enum Flags { Alive = 1, Grounded = 2, FacingLeft = 4, Climbing = 8, Powered = 16, Stalled = 32 }

    [Flags]
    public enum Events
    {
        Jumped = 1, Landed = 2, Launched = 4, Stomped = 8, Appeared = 16, Died = 32, Won = 64, Teleported = 128
    }

    public enum Pose { Idle, Run, Jump, Fall, Land, Push, Climb, Dead }

    public sealed class RetakeException : Exception
    {
        public readonly Error Code;

        internal RetakeException(Error code, string message) : base(message) { Code = code; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        public double X, Y, Width, Height, MovedX, MovedY, SpeedX, SpeedY;
        public int EntityIndex;
        public Flags Flags;
        public Events Events;
        public Pose Pose;
        public int PoseSince;

        public bool Is(Flags flags) => (Flags & flags) != 0;
        public bool Just(Events events) => (Events & events) != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Switch
    {
        public int EntityIndex;
        int on, changed;

        public bool On => on != 0;
        public bool Changed => changed != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Ball
    {
        public double X, Y, Radius;
        public int Number;
    }

    /// <summary>An entity as it is placed, a rectangle of terrain, or a body that an emitter spawns.</summary>
    public sealed class Entity
    {
        public readonly string Id, Kind, Like;
        public readonly double X, Y, Width, Height;
        /// <summary>1 to 4 for a spawn, else 0.</summary>
        public readonly int Character;
        readonly Game game;
        readonly int index, bodyIndex, switchIndex;

        internal Entity(Game game, int index, Native.Entity e)
        {
            this.game = game;
            this.index = index;
            bodyIndex = e.BodyIndex;
            switchIndex = e.SwitchIndex;
            Id = Native.Text(e.Id);
            Kind = Native.Text(e.Kind);
            Like = Native.Text(e.Like);
            X = e.X;
            Y = e.Y;
            Width = e.Width;
            Height = e.Height;
            Character = e.Character;
        }

        /// <summary>Its present state, or null for what never moves.</summary>
        public Body? Body => bodyIndex < 0 ? (Body?)null : game.Bodies[bodyIndex];

        /// <summary>Its present state, or null for what is no switch.</summary>
        public Switch? Switch => switchIndex < 0 ? (Switch?)null : game.Switches[switchIndex];

        /// <summary>A custom field or a built-in property: text as it is, and all else as JSON.</summary>
        public string Field(string name)
        {
            byte[] text = Native.Read<byte>(
                (room, size) => Native.retake_read_field(game.Handle, index, Native.Utf8(name), room, size));
            GC.KeepAlive(game);
            return Encoding.UTF8.GetString(text, 0, text.Length - 1);
        }
    }

    /// <summary>One attempt at a level. A call that fails throws a RetakeException.</summary>
    public sealed class Game : IDisposable
    {
        public const int TickRate = 50;

        public readonly string Name, Hint;
        public readonly double Width, Height;
        public readonly Entity[] Entities;
        /// <summary>Each call that changes the game fills these anew.</summary>
        public readonly Body[] Bodies;
        public readonly Switch[] Switches;
        internal readonly int Handle;
        Native.Status status;

        /// <summary>The paths of a folder's levels, in the order of play.</summary>
        public static string[] ListLevels(string folder)
        {
            byte[] paths = Native.Read<byte>((room, size) => Native.retake_list_levels(Native.Utf8(folder), room, size));
            return Encoding.UTF8.GetString(paths, 0, paths.Length - 1).Split('\0');
        }

        public static Game Open(string path) => new Game(Native.retake_open(Native.Utf8(path)));

        public static Game Open(string name, byte[] data) =>
            new Game(Native.retake_open_bytes(Native.Utf8(name), data, data.Length));

        Game(int handle)
        {
            Handle = Native.Check(handle);
            Native.Level level;
            Native.Check(Native.retake_read_level(Handle, out level));
            Name = Native.Text(level.Name);
            Hint = Native.Text(level.Hint);
            Width = level.Width;
            Height = level.Height;
            var entities = Read<Native.Entity>(Native.retake_read_entities);
            Entities = new Entity[entities.Length];
            for (int i = 0; i < entities.Length; i++) Entities[i] = new Entity(this, i, entities[i]);
            Bodies = Read<Body>(Native.retake_read_bodies);
            Switches = Read<Switch>(Native.retake_read_switches);
            Refresh(0);
        }

        public int Tick => status.Tick;
        /// <summary>The one that Step moves, 1 to 4.</summary>
        public int Character => status.Character;
        public bool Won => status.GoalTick >= 0;
        public int? GoalTick => Won ? status.GoalTick : (int?)null;

        public ulong Hash
        {
            get
            {
                ulong hash;
                Check(Native.retake_read_hash(Handle, out hash));
                return hash;
            }
        }

        /// <summary>The entity with that id, or null.</summary>
        public Entity Find(string id) => Array.Find(Entities, e => e.Id == id);

        /// <summary>Plays one tick. The axes go from -1 to 1, and y is up.</summary>
        public void Step(double x, double y = 0, bool jump = false, bool use = false) =>
            Refresh(Native.retake_step(Handle, Tilt(x), Tilt(y), (jump ? 1 : 0) | (use ? 2 : 0)));

        /// <summary>Starts the level again with a new take for a character, while the others replay theirs.</summary>
        public void SwitchTo(int character) => Refresh(Native.retake_switch_to(Handle, character));

        /// <summary>Forgets all takes.</summary>
        public void Restart() => Refresh(Native.retake_restart(Handle));

        public Ball[] Balls() => Read<Ball>(Native.retake_read_balls);
        public byte[] Snapshot() => Read<byte>(Native.retake_snapshot);
        public void Restore(byte[] snapshot) => Refresh(Native.retake_restore(Handle, snapshot, snapshot.Length));
        public byte[] Replay() => Read<byte>(Native.retake_replay);
        public void SaveReplay(string path) => Check(Native.retake_save_replay(Handle, Native.Utf8(path)));

        public void Dispose()
        {
            Native.retake_close(Handle); // A second close is refused, and does no harm.
            GC.SuppressFinalize(this);
        }

        ~Game() { Native.retake_close(Handle); }

        static int Tilt(double axis) =>
            double.IsNaN(axis) ? 0 : (int)Math.Floor(Math.Max(-1, Math.Min(1, axis)) * 100 + 0.5);

        void Refresh(int result)
        {
            Check(result);
            Check(Native.retake_read_status(Handle, out status));
            Check(Native.retake_read_bodies(Handle, Bodies, Bodies.Length));
            Check(Native.retake_read_switches(Handle, Switches, Switches.Length));
        }

        // Without KeepAlive, the finalizer could close the game in the middle of its last call.
        void Check(int result)
        {
            Native.Check(result);
            GC.KeepAlive(this);
        }

        T[] Read<T>(Func<int, T[], int, int> fill)
        {
            T[] items = Native.Read<T>((room, size) => fill(Handle, room, size));
            GC.KeepAlive(this);
            return items;
        }
    }

    static class Native
    {
        const string Library = "libretake";
        const int ApiVersion = 1;
        const CallingConvention C = CallingConvention.Cdecl;

        static Native()
        {
            if (retake_api_version() != ApiVersion)
                throw new RetakeException(Error.Refused, "Retake.cs and libretake are of different versions");
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Level { public double Width, Height; public IntPtr Name, Hint; }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Status { public int Tick, GoalTick, Character; }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Entity
        {
            public double X, Y, Width, Height;
            public IntPtr Id, Kind, Like;
            public int BodyIndex, SwitchIndex, Character;
        }

        internal static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");
        internal static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        internal static int Check(int result)
        {
            if (result < 0) throw new RetakeException((Error)result, Text(retake_error()));
            return result;
        }

        internal static T[] Read<T>(Func<T[], int, int> fill)
        {
            var items = new T[0];
            for (int count; (count = Check(fill(items, items.Length))) != items.Length;) items = new T[count];
            return items;
        }

        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_api_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr retake_error();
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_list_levels(byte[] folder, [Out] byte[] paths, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_open(byte[] path);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_open_bytes(byte[] name, byte[] data, int size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_close(int game);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_step(int game, int x, int y, int buttons);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_switch_to(int game, int character);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_restart(int game);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_status(int game, out Status status);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_level(int game, out Level level);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_hash(int game, out ulong hash);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_entities(int game, [Out] Entity[] entities, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_bodies(int game, [Out] Body[] bodies, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_switches(int game, [Out] Switch[] switches, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_balls(int game, [Out] Ball[] balls, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_read_field(int game, int entity, byte[] name, [Out] byte[] text, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_snapshot(int game, [Out] byte[] data, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_restore(int game, byte[] data, int size);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_replay(int game, [Out] byte[] data, int capacity);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int retake_save_replay(int game, byte[] path);
    }
}

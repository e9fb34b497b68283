// Holds a file open as a virus scanner does: others may read and write it, but not replace it.
// It prints a line once it has the file, and lets go when its input ends.
#include <stdio.h>
#include <windows.h>

int main(int count, char **args) {
	HANDLE file = CreateFileA(args[1], GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
	if (file == INVALID_HANDLE_VALUE) return 1;
	puts("held");
	fflush(stdout);
	getchar();
	return 0;
}

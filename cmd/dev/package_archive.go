package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// file is one file of a package. Its name has forward slashes.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// gzipped uses the best compression, as Debian's policy asks.
func (f file) gzipped() file {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(f.data) // A buffer takes everything.
	_ = writer.Close()
	return file{name: f.name + ".gz", data: packed.Bytes()}
}

// writeTree sets modes itself: a package must not inherit the builder's umask.
func writeTree(folder string, files []file) error {
	for _, f := range files {
		target := filepath.Join(folder, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, f.data, f.mode()); err != nil {
			return err
		}
		err := os.Chmod(target, f.mode())
		for parent := path.Dir(f.name); err == nil && parent != "."; parent = path.Dir(parent) {
			err = os.Chmod(filepath.Join(folder, filepath.FromSlash(parent)), 0o755)
		}
		if err != nil {
			return err
		}
	}
	return os.Chmod(folder, 0o755)
}

func writeTarball(target, topFolder string, files []file) error {
	var data bytes.Buffer
	compressor := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := tar.Header{
			Name: path.Join(topFolder, f.name), Mode: int64(f.mode()), Size: int64(len(f.data)),
			ModTime: time.Now().Truncate(time.Second),
		}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressor.Close()); err != nil {
		return err
	}
	return os.WriteFile(target, data.Bytes(), 0o644)
}

func writeZip(target, topFolder string, files []file) error {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, f := range files {
		header := zip.FileHeader{Name: path.Join(topFolder, f.name), Method: zip.Deflate, Modified: time.Now()}
		entry, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(target, data.Bytes(), 0o644)
}

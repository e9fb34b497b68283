package editor

// FailureQuestion lets a test show a search that had a small budget.
var FailureQuestion = failureQuestion

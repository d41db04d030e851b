package io.gsonfire;

/** Stands in for a type of gson-fire that the client imports and does not use. */
public interface TypeSelector<T> {}

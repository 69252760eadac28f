package bike

import scala.util.Random

import spinal.core._
import spinal.core.sim._
import spinal.lib.Stream

/** Drives streams from a simulation thread, stalling each beat with the chance `stalls`. */
final class Traffic(clock: ClockDomain, stalls: Double = 0) {
  private val source = new Random(1)

  private def stall(): Unit = while (source.nextDouble() < stalls) clock.waitSampling()

  /** Offers each item, set by `put`, until it is taken. */
  def send[T <: Data, A](stream: Stream[T], items: Seq[A])(put: (T, A) => Unit): Unit =
    items.foreach { item =>
      stall()
      stream.valid #= true
      put(stream.payload, item)
      clock.waitSamplingWhere(stream.ready.toBoolean)
      stream.valid #= false
    }

  /** Takes `count` beats, each read by `get`. */
  def receive[T <: Data, A](stream: Stream[T], count: Int)(get: T => A): Seq[A] =
    Vector.fill(count) {
      stall()
      stream.ready #= true
      clock.waitSamplingWhere(stream.valid.toBoolean)
      stream.ready #= false
      get(stream.payload)
    }
}

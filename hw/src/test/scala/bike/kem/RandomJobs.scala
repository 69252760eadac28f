package bike.kem

import scala.util.Random

import bike.{Ring, multiplier}

/** Seeded jobs, with the model's results. */
object RandomJobs {

  /** A ring on which a job takes a few thousand cycles, and honest ciphertexts still decode. */
  val toy: Bike = Bike(Parameters(r = 587, d = 15, t = 6), slope = 1L << 25, offset = 9L << 32)

  /** The same ring under v5.2. */
  def inV52(bike: Bike): Bike = bike.copy(margin = Some(1))

  /** A job of every kind of the united core's on random inputs, and a ciphertext that is rejected.
    * Those that have a version are of `bike`'s.
    */
  def everyKind(bike: Bike, seed: Int): Seq[Job] = {
    val source = new Random(seed)
    val jobs = new Jobs(bike)
    val ring = bike.ring
    import bike.parameters.{r, t}

    val units = Iterator.continually(ring.random(source)).flatMap(a => ring.invert(a).map((a, _)))
    val (unit, inverse) = units.next()
    val error = Ring(2 * r).randomPositions(source, t)
    val key = randomKey(bike, source)
    val noise = Ciphertext(ring.random(source), BigInt(256, source))
    Seq(
      jobs.invert(unit, inverse),
      jobs.multiply(error, unit, multiplier.Job(r, error, unit).expected),
      jobs.decode(key, noise.c0, bike.decode(key, noise.c0)),
      jobs.decaps(key, noise, bike.decaps(key, noise))
    ) ++ jobs.exchange(() => BigInt(256, source))
  }

  /** A decapsulation of noise, whose result is left uncomputed. */
  def randomDecaps(bike: Bike, source: Random): Job = {
    val noise = Ciphertext(bike.ring.random(source), BigInt(256, source))
    new Jobs(bike).decaps(randomKey(bike, source), noise, secret = 0)
  }

  def randomKey(bike: Bike, source: Random): SecretKey = {
    def half() = bike.ring.randomPositions(source, bike.parameters.d)
    SecretKey(half(), half(), BigInt(256, source), BigInt(256, source))
  }
}

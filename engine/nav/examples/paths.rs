//! Bakes an OBJ file, runs a file of queries on it, and sends a walker along each path that is found.
//!
//!     cargo run -p sightline-nav --example paths -- MESH.obj QUERIES.txt
//!
//! A query is a line `pf X Y Z X Y Z …`, as in Recast's test cases; other lines are ignored. The body is that of
//! Recast's demo. It exits with 1 unless every path is complete and is walked to its end.

use std::error::Error;
use std::process::ExitCode;

use glam::Vec3;
use sightline_core::TICK_SECONDS;
use sightline_nav::{Body, Crowd, Gait, Intent, NavMesh, Path, Route, Search, Site, Walker};

const BODY: Body = Body { radius: 0.6, height: 2.0, step: 0.9, slope: 45.0, cell: 0.3 };
const GAIT: Gait = Gait { acceleration: 8.0, turning: 420.0, personal_space: 1.4, patience: 3.0 };
const PACE: f32 = 3.0;
/// Metres by which a query's points may miss the mesh.
const REACH: f32 = 2.0;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mesh, queries] = &arguments[..] else {
        eprintln!("usage: paths MESH.obj QUERIES.txt");
        return ExitCode::from(2);
    };
    run(mesh, queries).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(mesh_file: &str, query_file: &str) -> Result<()> {
    let (triangles, queries) = (read_obj(mesh_file)?, read_queries(query_file)?);
    let mesh = NavMesh::bake(&triangles, &BODY, Site::default()).map_err(|error| format!("{mesh_file}: {error}"))?;
    println!("{} triangles, {} polygons", triangles.len(), mesh.outlines().len());
    let (mut search, mut passed) = (Search::default(), 0);
    for (number, &(from, to)) in (1..).zip(&queries) {
        match mesh.path(&mut search, from, to, REACH) {
            Path::Complete(route) => {
                let walked = walk(&mesh, &route);
                passed += usize::from(walked.is_some());
                let walked = walked.map_or("the walker got stuck".into(), |metres| format!("walked in {metres:.1} m"));
                println!(
                    "{number:3}: complete, {:.1} m ({:.1} m straight); {walked}",
                    route.length(),
                    from.distance(to)
                );
            }
            Path::Partial(route) => println!("{number:3}: partial, after {:.1} m", route.length()),
            Path::Failed => println!("{number:3}: failed, as an end is off the mesh"),
        }
    }
    println!("{passed} of {} passed", queries.len());
    if passed == queries.len() && passed > 0 {
        Ok(())
    } else {
        Err(format!("{query_file}: not every query passed").into())
    }
}

/// The metres that a walker covers between a route's ends, unless it takes far longer than it should.
fn walk(mesh: &NavMesh, route: &Route) -> Option<f32> {
    let (from, to) = (mesh.nearest(*route.points.first()?, REACH)?, mesh.nearest(*route.points.last()?, REACH)?);
    let mut crowd = Crowd::default();
    let walker = crowd.add(Walker::new(from, 0.0, PACE));
    crowd.order(walker, Intent::GoTo(to), mesh);
    let mut metres = 0.0;
    for _ in 0..((1.5 * route.length() / PACE + 3.0) / TICK_SECONDS) as u32 {
        crowd.tick(mesh, &GAIT);
        metres += crowd[walker].speed() * TICK_SECONDS;
    }
    (crowd[walker].feet().distance(to.point()) < BODY.cell).then_some(metres)
}

/// Calls `take` with the first word of each line and the rest of them, and adds the place to any error.
fn read_lines(file: &str, mut take: impl FnMut(&str, &[&str]) -> Result<()>) -> Result<()> {
    let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    for (number, line) in (1..).zip(text.lines()) {
        if let [first, rest @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..] {
            take(first, rest).map_err(|error| format!("{file}:{number}: {error}"))?;
        }
    }
    Ok(())
}

fn point(words: &[&str]) -> Result<Vec3> {
    let [x, y, z, ..] = words else { return Err("a point needs three numbers".into()) };
    Some(Vec3::new(x.parse()?, y.parse()?, z.parse()?)).filter(|point| point.is_finite()).ok_or("not finite".into())
}

fn read_queries(file: &str) -> Result<Vec<(Vec3, Vec3)>> {
    let mut queries = Vec::new();
    read_lines(file, |kind, words| {
        if kind == "pf" {
            queries.push((point(words)?, point(&words[3..])?));
        }
        Ok(())
    })?;
    Ok(queries)
}

fn read_obj(file: &str) -> Result<Vec<[Vec3; 3]>> {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    read_lines(file, |kind, words| {
        if kind == "v" {
            vertices.push(point(words)?);
        } else if kind == "f" {
            let face = words.iter().map(|word| vertex(word, &vertices)).collect::<Result<Vec<_>>>()?;
            triangles.extend((2..face.len()).map(|last| [face[0], face[last - 1], face[last]]));
        }
        Ok(())
    })?;
    Ok(triangles)
}

/// The vertex that a face's `7/2/3` names: counted from 1, or back from the end if negative.
fn vertex(word: &str, vertices: &[Vec3]) -> Result<Vec3> {
    let number: isize = word.split('/').next().unwrap_or(word).parse()?;
    let index = if number < 0 { vertices.len().wrapping_add_signed(number) } else { (number as usize).wrapping_sub(1) };
    vertices.get(index).copied().ok_or(format!("there is no vertex {number}").into())
}
